"""Reads drawn grids."""
