"""For the operator: sign-in, summaries and the dashboard."""
