"""Benchmarks. Run one with `uv run python -m benchmarks.NAME`; see docs/benchmarks.md."""
