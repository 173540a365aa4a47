"""Making puzzles: one search, in `climb.py`, over a draft that knows what its rules let it change.

A code must give the same puzzle for ever. So everything here counts in whole numbers, draws only
on `Dice`, and never depends on a clock or on the order of a set. Tests pin what comes out.
"""
