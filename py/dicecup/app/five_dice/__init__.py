"""Five Dice in the page: its table, coach, review, daily challenge and links."""
