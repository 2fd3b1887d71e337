"""The map of facts: labelled, and clustered by area of life."""
