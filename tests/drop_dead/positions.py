"""Drop Dead positions, reached by real moves."""

from dicecup.core.replay import final
from dicecup.drop_dead.rules import DropDead

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def start(seats=2, **options):
    return DropDead.start(NAMES[:seats], options)


def play(state, *moves):
    return final(state, moves)


def holding(state, points, live=1):
    """The fresh turn in `state`, played on to those points and live dice."""
    safe = [face for face in range(6, 0, -1) if face not in state.options.deadly]
    if live < 5:
        state = play(state, f"roll {str(safe[0]) * live}{str(min(state.options.deadly)) * (5 - live)}")
    while points:
        faces = [safe[0]] * live if points >= (safe[0] + safe[-1] + 1) * live else _making(points, live, safe)
        state, points = play(state, "roll " + "".join(map(str, faces))), points - sum(faces)
    return state


def _making(points, live, safe):
    """A clean throw that scores all the points, or else the least it can."""
    throws = {0: []}
    for _ in range(live):
        throws = {total + face: [*faces, face] for total, faces in throws.items() for face in safe}
    assert points >= min(throws), f"{live} dice cannot score {points}"
    return throws.get(points, throws[min(throws)])


def scored(state, *turns):
    """After whole turns with those scores."""
    for points in turns:
        state = holding(state, points)
        state = play(state, "bank" if state.can_bank else f"roll {min(state.options.deadly)}")
    return state
