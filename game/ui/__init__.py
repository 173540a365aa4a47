"""The window: the loop, input, the board and the screens."""
