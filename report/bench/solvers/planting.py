"""Moved to report.planting."""

from report.planting import planted

__all__ = ["planted"]
