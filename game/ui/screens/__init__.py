"""One folder a subject, and one file a screen."""
