"""The coach and the odds for Python programs: advice, reviews and simulations. The page does without this."""
