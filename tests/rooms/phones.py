"""A phone that talks to a server in this process."""

from dicecup.core.chance import new_seed
from dicecup.rooms import follower
from dicecup.rooms.follower import Follower
from sitebuild.bench.rooms_phones import next_move


class Refused(Exception):
    """Its text is the refusal's code."""


class Phone(Follower):
    def __init__(self, server, code, secret=None, resume_at=None):
        super().__init__(code, resume_at)
        self.server, self.secret = server, secret or new_seed()
        self.answers, self.changes = [], []

    @classmethod
    def opening(cls, server, game, name, secret=None, **options):
        phone = cls(server, "", secret)
        phone.code = phone.send(follower.OPEN, {"game": game, "name": name, "options": options})["code"]
        return phone

    def post(self, path, body):
        return self.server.http.post(path, json=body, headers={"Authorization": f"Bearer {self.secret}"})

    def send(self, path, body):
        response = self.post(path, body)
        if response.status_code != 200:
            raise Refused(response.json().get("code") or response.json()["error"])
        self.answers.append(response.json())
        self.changes += self.take(response.json())
        return response.json()

    def catch_up(self):
        while self.send(follower.FOLLOW, self.to_follow(wait=0))["entries"]:
            pass
        return self

    def ask(self, kind, **details):
        self.send(follower.REQUESTS, self.to_request(kind, **details))
        return self

    def join(self, name):
        return self.ask("join", name=name)

    def move(self, move):
        self.send(follower.MOVES, self.to_move(move))
        return self

    def play(self, moves=10**6):
        """As many moves as it has, up to that many."""
        for _ in range(moves):
            if not (move := next_move(self.catch_up())):
                break
            self.move(move)
        return self

    def reloaded(self):
        return Phone(self.server, self.code, self.secret, self.room.opened_by).catch_up()

    def seat(self, name):
        return next(seat for seat in self.room.seating.seats if seat.name == name)

    @property
    def names(self):
        return list(self.room.seating.names)

    @property
    def game(self):
        return self.room.match


def begin(phones):
    phones[0].ask("start")
    return [phone.catch_up() for phone in phones]


def play_out(*phones):
    for _ in range(1000):
        if all([phone.play().room.finished for phone in phones]):  # noqa: C419 (every phone must play)
            return
    raise AssertionError("the game does not end")
