"""Five Dice: one player, on the simple card."""
