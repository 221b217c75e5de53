"""A game of Five Dice is one scorecard, of the simple kind."""

from __future__ import annotations

from dicecup.cards.card import SIMPLE
from dicecup.cards.scorecard import THROWS, Scorecard
from dicecup.core.moves import DICE

FiveDice = Scorecard
TURNS = SIMPLE.turns
DEAL_LENGTH = TURNS * THROWS * DICE
"""How many faces a game could show."""
