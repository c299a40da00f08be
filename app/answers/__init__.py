"""Which word belongs to which date."""
