"""Makes an editor's picture printable: upright, in sRGB, no larger than needed, and without metadata."""

import io
import re
import warnings
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from pipeline.core.problems import DeckError
from pipeline.render.print.svg_metadata import without_metadata
from pipeline.render.print.typesetter import Typesetter

if TYPE_CHECKING:
    from PIL.Image import Image

# Pixels on the shorter side. The first covers a whole card at 300 dpi, and its window at over 500.
FOR_PRINT, FOR_SCREEN = 900, 450
_FORMATS = ("PNG", "JPEG", "WEBP")
_SVG = re.compile(rb"<(\w+:)?svg[\s>]")


class Art(NamedTuple):
    suffix: str
    data: bytes
    pixels: tuple[int, int] | None  # Upright, and before the last reduction. None for SVG.


class UnreadableArtError(Exception):
    """The message says what is wrong with the file."""


def prepare_art(
    typesetter: Typesetter, data: bytes, shorter_side: int, formats: tuple[str, ...] = _FORMATS
) -> Art:
    if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<") and _SVG.search(data):
        return _drawing(typesetter, data)
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):  # Of huge pictures, and of damaged metadata.
            return _picture(Image.open(io.BytesIO(data), formats=formats), shorter_side)
    except Image.DecompressionBombError:
        raise UnreadableArtError("has too many pixels") from None
    except (OSError, ValueError, SyntaxError):
        raise UnreadableArtError("is damaged, or is not a picture") from None


def _drawing(typesetter: Typesetter, data: bytes) -> Art:
    def clean_picture(embedded: bytes) -> tuple[str, bytes]:
        art = prepare_art(typesetter, embedded, FOR_PRINT, (*_FORMATS, "GIF"))
        return {"svg": "image/svg+xml", "png": "image/png", "jpg": "image/jpeg"}[art.suffix], art.data

    try:
        data = without_metadata(data, clean_picture)
    except (SyntaxError, ValueError, LookupError, RecursionError):
        raise UnreadableArtError("is not a whole SVG") from None
    typesetter.add(".trial.svg", data)
    typesetter.add(".trial.typ", b'#image(".trial.svg", width: 1cm, height: 1cm)')
    try:
        typesetter.pages(".trial.typ", {}, "svg")
    except DeckError:
        raise UnreadableArtError("is not a whole SVG, or links to another file") from None
    return Art("svg", data, None)


def _picture(image: "Image", shorter_side: int) -> Art:
    from PIL import ImageOps

    is_photograph = image.format != "PNG"
    image.draft(None, (shorter_side, shorter_side))  # A camera's JPEG is far quicker to read small.
    image = _in_srgb(ImageOps.exif_transpose(image))
    pixels = image.size
    if (scale := shorter_side / min(pixels)) < 1:
        image = image.resize((round(pixels[0] * scale), round(pixels[1] * scale)), reducing_gap=3)
    image.info.clear()
    output = io.BytesIO()
    # Flat colours and transparency need PNG. Anything else is many times smaller as JPEG.
    if image.mode == "RGBA" or (not is_photograph and image.getcolors(256)):
        image.save(output, "PNG")
        return Art("png", output.getvalue(), pixels)
    image.save(output, "JPEG", quality=90 if shorter_side > FOR_SCREEN else 80)
    return Art("jpg", output.getvalue(), pixels)


def _in_srgb(image: "Image") -> "Image":
    if image.mode.startswith("I"):  # Sixteen bits of grey, which a plain conversion would clip to white.
        image = image.point(lambda level: level / 256).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
        if image.getchannel("A").getextrema() != (255, 255):
            return image
    if profile := image.info.get("icc_profile"):
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):  # A damaged profile is no reason to refuse the picture.
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    return image.convert("RGB")
