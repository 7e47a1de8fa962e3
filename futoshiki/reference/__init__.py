"""The solvers in plain Python, written apart from the C. They are its specification."""
