"""The Progress and History sheets."""
