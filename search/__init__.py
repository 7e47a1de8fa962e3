"""Classical state-space search and game search."""
