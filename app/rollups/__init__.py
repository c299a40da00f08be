"""The dashboard's summaries: counts for each day, month and year."""
