"""An owner's two colours: whether they are legible, and every shade of the table that follows from them."""

from collections.abc import Mapping
from typing import NamedTuple

from PIL import ImageColor

from dicecup.site import SiteError

Rgb = tuple[int, ...]

IVORY = (247, 241, 223)
"""Of words on the felt."""
_WOOD, _BLACK, _WHITE = (58, 36, 22), (0, 0, 0), (255, 255, 255)
# WCAG 2.2's least contrast.
_FOR_WORDS, _FOR_SHAPES = 4.5, 3


class Colours(NamedTuple):
    felt: Rgb = (23, 87, 63)
    accent: Rgb = (242, 176, 74)


def checked_colours(typed: Mapping[str, object]) -> Colours:
    colours = Colours(**{key: _colour(key, value) for key, value in typed.items()})
    felt, accent = colours
    if contrast(felt, IVORY) < _FOR_WORDS:
        raise SiteError(f"The felt {in_hex(felt)} is too light for the pale words and dice on it. Choose a darker one.")
    if contrast(felt, accent) < _FOR_SHAPES:
        raise SiteError(
            f"The accent {in_hex(accent)} cannot be made out on the felt {in_hex(felt)}: their contrast is "
            f"{contrast(felt, accent):.1f}, and must be {_FOR_SHAPES} or more. Choose a lighter accent."
        )
    return colours


def _colour(key: str, value: object) -> Rgb:
    try:
        return ImageColor.getrgb(str(value).strip())[:3]
    except ValueError:
        raise SiteError(f'The {key} must be a colour such as "#20305a", not {value!r}.') from None


def styles_for(colours: Colours) -> str:
    """They outrank the table's own, in whatever order the styles arrive. Felts that levels unlock stay as they are."""
    felt, accent = colours
    cloth = {
        "cloth": felt,
        "cloth-edge": mixed(felt, _BLACK, 0.35),
        "cloth-at-night": mixed(felt, _BLACK, 0.32),
        "cloth-edge-at-night": mixed(felt, _BLACK, 0.68),
        "on-felt-soft": _legible(mixed(IVORY, felt, 0.2), IVORY, felt),
    }
    accents = {
        "accent": accent,
        "accent-deep": mixed(accent, _BLACK, 0.35),
        "accent-light": _legible(mixed(accent, _WHITE, 0.35), _WHITE, felt, _WOOD),
        "on-accent": _legible(
            mixed(accent, _BLACK, 0.8), max(_BLACK, _WHITE, key=lambda ink: contrast(ink, accent)), accent
        ),
    }
    # Green then means only "good". The ink is legible on the paper of both themes, as the felt may not be.
    ornaments = "body{--ornament:var(--ink-soft)}"
    felts = _rule('html[data-styles~="green"],html [data-styles~="green"]', cloth)
    return felts + _rule("html:root", accents) + ornaments


def _rule(selector: str, shades: Mapping[str, Rgb]) -> str:
    return selector + "{" + ";".join(f"--{name}:{in_hex(shade)}" for name, shade in shades.items()) + "}"


def _legible(ink: Rgb, towards: Rgb, *grounds: Rgb) -> Rgb:
    """The ink, moved only as far as reading it on each ground takes."""
    shades = (mixed(ink, towards, tenths / 10) for tenths in range(10))
    return next((shade for shade in shades if all(contrast(shade, each) >= _FOR_WORDS for each in grounds)), towards)


def mixed(colour: Rgb, other: Rgb, share: float) -> Rgb:
    return tuple(round(own + (theirs - own) * share) for own, theirs in zip(colour, other, strict=True))


def contrast(one: Rgb, other: Rgb) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Rgb) -> float:
    parts = (part / 255 for part in colour)
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def in_hex(colour: Rgb) -> str:
    return "#" + bytes(colour).hex()
