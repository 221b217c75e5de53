"""Any game in play: its phase, its seats, who deals, and how it finishes."""
