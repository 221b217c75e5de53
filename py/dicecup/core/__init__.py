"""What both games share: moves, dice, records and errors."""
