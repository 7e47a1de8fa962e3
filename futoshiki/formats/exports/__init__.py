"""Models for general solvers. They are written, never read."""
