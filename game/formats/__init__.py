"""Mazes in and out: level text, pictures, reports and paper."""
