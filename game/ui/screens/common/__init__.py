"""Screens that several subjects build on or open."""
