"""Simulated play, for trying the dashboard and for benchmarks."""
