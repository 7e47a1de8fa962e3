"""Benchmark campaigns, figures and the comparison report."""
