"""The outside world: files, stored data and worker processes."""
