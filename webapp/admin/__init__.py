"""The admin pages. They are loaded by the first request for them, so start-up never waits."""
