"""Five Dice: one player, thirteen boxes."""
