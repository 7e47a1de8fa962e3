"""The page to play, enter and watch puzzles, as one HTML file or a static site."""
