"""Drop Dead: two to eight players, and every house variant."""
