"""Fonts, themes, sounds and translations."""
