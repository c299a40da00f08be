"""Who is playing: identity, preferences and recovery codes."""
