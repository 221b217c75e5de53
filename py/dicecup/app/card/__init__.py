"""What the games with a score card share: the turn at the table, the card, and the coach."""
