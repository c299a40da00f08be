"""The site as a whole: its own pages, its stored values, health and backups."""
