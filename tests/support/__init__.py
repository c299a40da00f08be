"""Real parts for tests and benchmarks: players, servers, databases, browsers and a feed."""
