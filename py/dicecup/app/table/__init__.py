"""Any game in play: its phase, its seats, where its moves come from, and how it finishes."""
