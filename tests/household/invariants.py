"""What must hold, whatever has happened. What a game is worth is worked out here afresh, from the rules' own words."""

from dicecup import Record, replay
from dicecup.core.moves import Roll, parse_move


def earns_xp(game):
    is_first_daily = game["mode"] == "daily" and game["attempt"] == 1
    unaided = not (game.get("hinted") or game.get("room") or any(game.get("stand_ins", ())))
    return game["game"] == "five-dice" and unaided and (game["mode"] == "standard" or is_first_daily)


def xp_of(games):
    """A point each. Of several attempts at one date's daily, only the one begun first."""
    counted = {}
    for game in filter(earns_xp, games.values()):
        attempt = (game["started_at"], replay(Record.from_dict(game)).total)
        counts_for = game["day"] if game["mode"] == "daily" else game["id"]
        counted[counts_for] = min(attempt, counted.get(counts_for, attempt))
    return sum(total for _, total in counted.values())


def nothing_is_sent_after_an_opt_out(home):
    for device in home.devices:
        assert not device.published_after_opting_out, f"{device} had opted out: {device.published_after_opting_out}"


def a_date_counts_once(home):
    for device in home.devices:
        for day, attempts in device.first_attempts.items():
            assert len(attempts) == 1, f"{device} offered the dice of {day} as a first attempt {len(attempts)} times"


def no_stored_game_changes_its_moves(home):
    for device in home.devices:
        for name, game in device.games.items():
            assert home.moves.setdefault(name, _moves_of(game)) == _moves_of(game), f"{device} has changed {name}"


def _moves_of(game):
    """A race in a room is one game with one id, which each phone stores with its own card in front."""
    rivals = game.get("rivals", ()) if "room" in game else ()
    return sorted([game["moves"], *(rival["moves"] for rival in rivals)])


def devices_and_the_server_agree(home):
    for device in home.devices:
        games = device.games
        assert device.xp == xp_of(games), f"{device} shows {device.xp} XP for games worth {xp_of(games)}"
        if device.has_opted_out or "online/sharing" not in device.storage:  # or it has yet to be told of sending
            continue
        ours = {name for name, game in games.items() if earns_xp(game)}
        if not (ours or device.token):
            continue
        profile = home.profile(device.token)
        assert profile, f"{device} has no account that the server knows"
        theirs = home.games_of(device.token)
        assert not ours - set(theirs), f"the server lacks {len(ours - set(theirs))} of {device}'s games"
        assert not set(theirs) - ours - device.deleted, f"{device} lacks games that the server has"
        assert profile["xp"] == xp_of(theirs), f"the server gives {device} {profile['xp']} XP, not {xp_of(theirs)}"
        assert all(home.moves[name] == _moves_of(game) for name, game in theirs.items()), "the server has other moves"


def no_streak_or_date_changes_without_play(home):
    for device in home.devices:
        if device.clock_is_fast_by == 0:
            _compare_dates(device)
            _compare_streaks(device)


def _compare_dates(device):
    if not (device.games and device.find(r"game-\d.*")):
        assert not device.games, f"{device}'s History cannot be found"
        return
    for row in device.offered(r"game-\d.*"):
        shown = device.controls[row]["detail"].partition(" · ")[0]
        first = device.dates_shown.setdefault(row, shown)
        assert shown == first, f"{device} dated a game {first}, and now {shown}"
    device.press("close")


def _compare_streaks(device):
    """With the same dailies, a streak stays as it is all day, and can only end on a later one."""
    assert device.go("daily"), "the daily's sheet cannot be found"
    [shown] = [value for block in device.blocks("figures") for value, name in block["items"] if name == "Streak"]
    device.press("close")
    dailies = {name for name, game in device.games.items() if game["mode"] == "daily"}
    today, streak = device.local_time.date(), int(shown.split()[0])
    for dailies_then, day, then in device.streaks_shown[-1:]:
        is_as_before = streak == then or (today > day and streak == 0)
        reaches_ahead = any(device.games[name]["day"] > str(day) for name in dailies)  # played with a fast clock
        assert is_as_before or dailies != dailies_then or reaches_ahead, (
            f"{device}'s streak went from {then} to {streak}"
        )
    device.streaks_shown.append((dailies, today, streak))


def nobody_is_credited_with_moves_of_a_computer(device, game, rolls_tapped):
    """For a game from a room: each turn at this device's seat was either tapped here, or is declared a stand-in's."""
    record = Record.from_dict(game)
    stand_ins = dict(enumerate(game.get("stand_ins", ())))
    for seat in game.get("own_seats", [0]):
        throws, turns, position = 0, set(), replay(Record.from_dict(game | {"moves": []}))
        for move in map(parse_move, record.moves):
            if isinstance(move, Roll) and position.to_move == seat:
                throws += 1
                turns.add(position.turns_played)
            position = position.after(move)
        credited = len(turns) - stand_ins[seat] if stand_ins.get(seat) else throws
        assert credited <= rolls_tapped, f"{device} tapped Roll {rolls_tapped} times, and is credited with {credited}"


ALWAYS = [nothing_is_sent_after_an_opt_out, a_date_counts_once, no_stored_game_changes_its_moves]
ONCE_QUIET = [*ALWAYS, devices_and_the_server_agree, no_streak_or_date_changes_without_play]
