"""The search algorithms, a family a file. `search` exports them."""
