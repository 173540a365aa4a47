"""Playing a level: walking, steering, sight, hints and the score."""
