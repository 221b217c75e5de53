"""What every game shares: moves, dice, records and errors."""
