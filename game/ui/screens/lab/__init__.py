"""The Lab and its races."""
