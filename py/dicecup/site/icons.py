"""An owner's icons: their logo, or else two dice in their colours."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps, ImageStat

from dicecup.site import SiteError
from dicecup.site.colours import IVORY, Colours, Rgb, contrast, in_hex
from dicecup.site.pages.preview import draw_die

ICONS = {
    # Its size, the share that the picture takes, and whether it has round corners. Some systems cut their own shape.
    "icon": (96, 0.86, True),
    "icon-192": (192, 0.8, True),
    "icon-512": (512, 0.8, True),
    "icon-maskable": (512, 0.58, False),
    "apple-touch-icon": (180, 0.76, False),
}
_DRAWN_AT = 1024
_MOST_PIXELS = 40_000_000


def draw_icons(logo: Path | None, colours: Colours) -> dict[str, bytes]:
    """Each as a PNG."""
    picture = _opened(logo) if logo else _two_dice(colours)
    ground = _ground_for(picture, colours.felt)
    return {name: _icon(picture, ground, *shape) for name, shape in ICONS.items()}


def _opened(logo: Path) -> Image.Image:
    try:
        with Image.open(logo, formats=["PNG", "JPEG", "WEBP", "GIF"]) as image:
            if image.width * image.height > _MOST_PIXELS:
                raise SiteError(f"The logo {logo} has over 40 megapixels. Save a smaller copy.")
            picture = ImageOps.exif_transpose(image).convert("RGBA")
    except FileNotFoundError:
        raise SiteError(f"The logo {logo} is not there. Its path counts from the settings file.") from None
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise SiteError(f"The logo {logo} cannot be read as a PNG, JPEG, WebP or GIF picture.") from None
    if (drawn_on := picture.getbbox()) is None:
        raise SiteError(f"The logo {logo} is wholly transparent.")
    return picture.crop(drawn_on)


def _two_dice(colours: Colours) -> Image.Image:
    dice = Image.new("RGBA", (430, 430))
    behind, in_front = draw_die(4, in_hex(colours.accent), -16), draw_die(5, in_hex(IVORY), 12)
    dice.alpha_composite(behind, (125, 20))
    dice.alpha_composite(in_front.resize((320, 320), Image.Resampling.LANCZOS), (0, 90))
    return dice.crop(dice.getbbox())


def _ground_for(picture: Image.Image, felt: Rgb) -> Rgb:
    """A picture with a background of its own is continued. Any other lies on the felt, or on ivory if it is dark."""
    opacity = picture.getchannel("A")
    if opacity.getextrema()[0] == 255:
        return tuple(picture.convert("RGB").crop((0, 0, 1, 1)).tobytes())
    mean = tuple(map(round, ImageStat.Stat(picture.convert("RGB"), opacity).mean))
    return max(felt, IVORY, key=lambda ground: contrast(ground, mean))


def _icon(picture: Image.Image, ground: Rgb, size: int, share: float, is_round: bool) -> bytes:
    icon = Image.new("RGBA", (_DRAWN_AT, _DRAWN_AT))
    ImageDraw.Draw(icon).rounded_rectangle((0, 0, *icon.size), _DRAWN_AT * 0.22 * is_round, fill=in_hex(ground))
    side = round(_DRAWN_AT * share)
    fitted = ImageOps.contain(picture, (side, side), Image.Resampling.LANCZOS)
    icon.alpha_composite(fitted, ((_DRAWN_AT - fitted.width) // 2, (_DRAWN_AT - fitted.height) // 2))
    file = BytesIO()
    icon.resize((size, size), Image.Resampling.LANCZOS).save(file, "png", optimize=True)
    return file.getvalue()
