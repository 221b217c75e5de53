"""What every game for several players at one table has: a setup, standings, hand-overs, computers and a podium."""
