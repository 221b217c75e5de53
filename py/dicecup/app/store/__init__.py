"""What the device keeps: saves, settings, and the history with its tally."""
