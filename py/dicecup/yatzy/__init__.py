"""Yatzy: one to eight players in turns, on any of the three cards."""
