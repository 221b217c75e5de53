"""The picture that a chat app shows for a game's page: its dice on the felt. It has no words, so it suits any site."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

FELT, ACCENT = "#17573f", "#f2b04a"
_WOOD, _BRASS, _IVORY, _PIP = "#54351f", "#b9884c", "#fdf8ea", "#26211b"
_SIZE = _WIDTH, _HEIGHT = 1200, 630
_PIPS = ("4", "26", "246", "0268", "02468", "023568")  # the cells of a three-by-three grid, for each face
# Where each die lies, and how far it is turned.
_PLACES = ((215, 365, 12), (405, 245, -9), (600, 360, 5), (795, 250, -13), (985, 370, 8))
_DIE = 165
_FINER = 3  # a die is drawn this much larger, to smooth its edges


def draw_preview(faces: Sequence[int], marked: Sequence[int], felt: str = FELT, accent: str = ACCENT) -> bytes:
    """A JPEG, in which the dice at the `marked` positions have the accent's colour."""
    towards_the_edge = Image.radial_gradient("L").resize(_SIZE)
    cloth = Image.composite(_plain(_shade(felt, 0.55)), _plain(_shade(felt, 1.3)), towards_the_edge)
    for position, (face, (x, y, turn)) in enumerate(zip(faces, _PLACES, strict=False), 1):
        colour = accent if position in marked else _IVORY
        die = draw_die(face, colour, turn)
        left, top = x - die.width // 2, y - die.height // 2
        outline = die.getchannel("A")
        shadow = ImageChops.multiply(outline, Image.new("L", die.size, 150)).filter(ImageFilter.GaussianBlur(11))
        cloth.paste("black", (left, top + 30), shadow)
        for drop in range(16, 0, -4):
            cloth.paste(_shade(colour, 0.74), (left, top + drop), outline)
        cloth.paste(die, (left, top), die)
    pen = ImageDraw.Draw(cloth)
    pen.rectangle((0, 0, _WIDTH - 1, _HEIGHT - 1), outline=_BRASS, width=26)
    pen.rectangle((0, 0, _WIDTH - 1, _HEIGHT - 1), outline=_WOOD, width=23)
    file = BytesIO()
    cloth.save(file, "jpeg", quality=85)
    return file.getvalue()


def draw_die(face: int, colour: str, turn: int) -> Image.Image:
    side = _DIE * _FINER
    middle = side * 0.8
    die = Image.new("RGBA", (round(2 * middle),) * 2)
    pen = ImageDraw.Draw(die)
    near, far = middle - side / 2, middle + side / 2
    pen.rounded_rectangle((near, near, far, far), side * 0.19, fill=colour)
    for cell in map(int, _PIPS[face - 1]):
        across, down = cell % 3 - 1, cell // 3 - 1
        pen.circle((middle + across * side * 0.24, middle + down * side * 0.24), side * 0.09, fill=_PIP)
    return die.rotate(turn, Image.Resampling.BILINEAR).reduce(_FINER)


def _plain(colour: tuple[int, ...]) -> Image.Image:
    return Image.new("RGB", _SIZE, colour)


def _shade(colour: str, brightness: float) -> tuple[int, ...]:
    return tuple(min(255, round(part * brightness)) for part in ImageColor.getrgb(colour))
