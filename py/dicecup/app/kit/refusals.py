"""Why something was refused, as a whole sentence for a player."""

from __future__ import annotations

from collections.abc import Callable

from dicecup.app.kit.words import Text, plural, say
from dicecup.core.errors import DicecupError

# By the error's code. Each function's parameters are the values that the error carries.
SENTENCES: dict[str, Callable[..., Text]] = {
    # Moves
    "not_a_move": lambda: say("That is not a move that Dicecup knows."),
    "wrong_dice_count": lambda count: plural("This throw takes {n} die.", "This throw takes {n} dice.", count),
    "game_over": lambda: say("The game is already over."),
    "throw_first": lambda: say("The dice must be thrown first."),
    "no_throws_left": lambda: say("This turn has had its three throws."),
    "all_held": lambda: say("All five dice are held, so there is nothing to throw."),
    "unknown_box": lambda: say("There is no such box on the card."),
    "box_used": lambda: say("That box is already used."),
    "no_holds_or_boxes": lambda: say("Drop Dead has no holds or boxes."),
    "no_banking": lambda: say("This game has no banking."),
    "nothing_to_bank": lambda: say("There are no points to bank yet."),
    "other_games_move": lambda: say("That move belongs to another game."),
    "faces_needed": lambda: say("Only a game with real dice can have a score without its dice."),
    # Translators: a joker is five of a kind, thrown when that box is already filled.
    "joker_elsewhere": lambda: say("This joker must go into another box."),
    "impossible_points": lambda points: say("That box cannot hold {points}.", points=points),
    # Translators: Yatzy is the box for five of a kind.
    "no_extra": lambda: say("An extra 100 needs 50 in the Yatzy box of the classic card."),
    "turn_too_low": lambda points: plural(
        "This turn already has {n} point.", "This turn already has {n} points.", points
    ),
    # Players and house rules
    "player_count": lambda: say("Drop Dead needs 2 to 8 players."),
    "seat_count": lambda fewest, most: say("This game needs {fewest} to {most} players.", fewest=fewest, most=most),
    "team_count": lambda: say("Teams need 4, 6 or 8 players."),
    "no_name": lambda: say("Every player needs a name."),
    "long_name": lambda most: plural(
        "A name can have {n} character at most.", "A name can have {n} characters at most.", most
    ),
    "unprintable_name": lambda: say("A name has a character that cannot be shown."),
    "unknown_computer": lambda: say("There is no such computer player."),
    "two_endings": lambda: say("A game ends in one way only: at a target, after some rounds, or by knockout."),
    "unknown_option": lambda option: say("This game has no option {option}.", option=option),
    "bad_option": lambda option: say("The option “{option}” has a value that Dicecup does not know.", option=option),
    "bad_target": lambda most: say("The target must be a whole number from 1 to {most}.", most=most),
    "bad_rounds": lambda most: say("The number of rounds must be a whole number from 1 to {most}.", most=most),
    "bad_floor": lambda most: say("The floor step must be a whole number from 1 to {most}.", most=most),
    "bad_poison": lambda most: say("The poison face must be a number from 1 to {most}.", most=most),
    "quoted_value": lambda option, value: say(
        "For “{option}”, type {value} without quotation marks.", option=option, value=value
    ),
    "option_twice": lambda option: say("The file gives “{option}” two different values.", option=option),
    "misnamed_options": lambda key: say("In the file, rename {key} to “options”.", key=key),
    # Files and saves
    "empty": lambda: say("The file is empty."),
    "not_text": lambda: say("The file is not text that Dicecup can read."),
    "too_large": lambda megabytes: say("The file is larger than the limit of {size} MB.", size=megabytes),
    "too_many_moves": lambda most: plural(
        "A game can have {n} move at most.", "A game can have {n} moves at most.", most
    ),
    "bad_json": lambda line: say("The file is cut short or mistyped at line {line}.", line=line),
    "wrong_quotes": lambda line: say(
        'In line {line} of the file, type straight double quotation marks (").', line=line
    ),
    "trailing_comma": lambda line: say("In line {line} of the file, remove the comma after the last item.", line=line),
    "unreadable": lambda: say("The file is damaged."),
    "not_dicecup": lambda: say("The file is not a Dicecup game or export."),
    "damaged_link": lambda: say("It is cut short or damaged."),
    "not_finished": lambda: say("The game is not finished."),
    "game_too_large": lambda: say("The game is larger than Dicecup can store."),
    "broken_export": lambda: say("The file is not a whole Dicecup export."),
    "newer_version": lambda: say("This was saved by a newer version of Dicecup."),
    "unknown_game": lambda: say("The file does not name a game that Dicecup knows."),
    "repeated_key": lambda key: say("The file gives {key} twice.", key=key),
    "missing_key": lambda key: say("The game has no “{key}”.", key=key),
    "bad_key": lambda key: say("The file has a value for “{key}” that cannot be used.", key=key),
}


def explain(error: DicecupError) -> Text:
    """A refusal in the player's words. The caller can add the move at fault from `error.move`."""
    if error.code in SENTENCES:
        return SENTENCES[error.code](**error.values)
    return say("Dicecup cannot use this.")
