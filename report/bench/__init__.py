"""Benchmarks: one module each, with `main(argv) -> int`. Run `python -m report.bench`."""
