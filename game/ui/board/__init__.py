"""Draws the part of a maze that the camera sees."""
