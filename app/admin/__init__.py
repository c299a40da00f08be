"""For the operator: sign-in, counters and the dashboard."""
