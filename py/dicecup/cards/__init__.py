"""What Five Dice and Yatzy share: the score cards, a turn on one, and the coach."""
