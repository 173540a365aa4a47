"""The rules: walking, hints, scores, the campaign, the Lab and saved progress."""
