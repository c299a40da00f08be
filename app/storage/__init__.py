"""The database: connecting, migrating, stored values and leases."""
