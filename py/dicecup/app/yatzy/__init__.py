"""Yatzy in the page: its setup, its table for one to eight, and its result."""
