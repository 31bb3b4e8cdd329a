"""The Sweeper tab's controller."""
