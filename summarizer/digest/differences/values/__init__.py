"""Which facts give different values for one thing."""
