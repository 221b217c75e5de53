"""Rate limits, counted in this process or in a Redis that all processes share."""

from __future__ import annotations

import logging
import math
import threading
import time
from ipaddress import IPv6Address, IPv6Network, ip_address

from limits import RateLimitItem, parse
from limits.errors import ConfigurationError, StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from dicecup.server.errors import Refusal, SetupError
from dicecup.server.settings import Settings

_REDIS_PATIENCE = 0.25
_REDIS_REST = 10
_TIDY_SECONDS = 30


class Rates:
    """Each method counts one request, and refuses it if it is one too many."""

    def __init__(self, settings: Settings) -> None:
        self._player = parse(settings.player_limit)
        self._address = parse(settings.address_limit)
        self._signup = parse(settings.signup_limit)
        self._room = parse(settings.room_limit)
        self._guess = parse(settings.guess_limit)
        self._own = FixedWindowRateLimiter(_Counts())
        self._shared = FixedWindowRateLimiter(_redis(settings.redis)) if settings.redis else None
        self._redis_rests_until = 0.0

    @property
    def is_in_redis(self) -> bool:
        """Whether counting may wait for Redis."""
        return self._shared is not None

    def player(self, token_hash: str) -> None:
        self._count(self._player, "player", token_hash)

    def address(self, host: str) -> None:
        self._count(self._address, "address", _subscriber(host))

    def signup(self, host: str) -> None:
        self._count(self._signup, "signup", _subscriber(host))

    def room(self, host: str) -> None:
        self._count(self._room, "room", _subscriber(host))

    def wrong_code(self, host: str) -> None:
        self._count(self._guess, "guess", _subscriber(host))

    def may_guess(self, host: str) -> None:
        """Refuses an address that has used up its wrong room codes, and counts nothing."""
        self._count(self._guess, "guess", _subscriber(host), only_look=True)

    def _count(self, rate: RateLimitItem, *key: str, only_look: bool = False) -> None:
        if self._shared and time.monotonic() >= self._redis_rests_until:
            try:
                return _hit(self._shared, rate, key, only_look)
            except StorageError:
                self._redis_rests_until = time.monotonic() + _REDIS_REST
                _warn_of_redis()
        return _hit(self._own, rate, key, only_look)


class _Counts(MemoryStorage):
    """The library walks every count each 10 ms unless its timer is running, so ours keeps that timer busy."""

    STORAGE_SCHEME = []  # noqa: RUF012 (it takes no URL over from its parent)

    def incr(self, key: str, expiry: float, amount: int = 1) -> int:
        if not self.timer.is_alive():
            timer = threading.Timer(_TIDY_SECONDS, self._drop_expired)
            timer.daemon = True
            timer.start()
            self.timer = timer
        return super().incr(key, expiry, amount)

    def _drop_expired(self) -> None:
        for key in list(self.expirations):
            self.get(key)


def _hit(limiter: FixedWindowRateLimiter, rate: RateLimitItem, key: tuple[str, ...], only_look: bool) -> None:
    if not (limiter.test(rate, *key) if only_look else limiter.hit(rate, *key)):
        wait = limiter.get_window_stats(rate, *key).reset_time - time.time()
        raise Refusal(429, "too many requests", max(1, math.ceil(wait)))


def _warn_of_redis() -> None:
    logging.getLogger(__name__).warning("Redis does not answer; this process counts rates by itself until it does")


def _redis(url: str) -> RedisStorage:
    try:
        storage = RedisStorage(
            url,
            key_prefix="dicecup",
            wrap_exceptions=True,
            socket_timeout=_REDIS_PATIENCE,
            socket_connect_timeout=_REDIS_PATIENCE,
        )
    except (ConfigurationError, ValueError):
        raise SetupError("DICECUP_REDIS is a URL such as redis://HOST:6379/0") from None
    if not storage.check():
        _warn_of_redis()
    return storage


def _subscriber(host: str) -> str:
    """One IPv6 customer has a whole /64 to pick addresses from."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
