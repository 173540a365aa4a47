"""Level files in."""
