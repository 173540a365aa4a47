"""Levels and where they come from: books, files, the daily maze and the endless run."""
