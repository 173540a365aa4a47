"""The Lab: searches and generators step by step, lessons and the quiz."""
