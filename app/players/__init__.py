"""Who is playing: identity, preferences, and moving to another device."""
