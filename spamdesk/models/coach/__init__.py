"""Logic on a board: fair deals, hints and odds."""
