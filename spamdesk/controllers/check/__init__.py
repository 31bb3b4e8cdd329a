"""The Check tab's controller."""
