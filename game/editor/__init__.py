"""Drawing a level."""
