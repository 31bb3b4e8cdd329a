"""What Spamdesk keeps between runs: settings, records and autosaves."""
