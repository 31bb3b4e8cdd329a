"""Pictures of a search, for slides and for paper."""
