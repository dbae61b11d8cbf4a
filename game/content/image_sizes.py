"""An image's size from its header, so that one too large is refused without being unpacked."""

import re
import struct

from game.content.errors import BadInputError

Size = tuple[int, int]

MAX_IMAGE_SIDE = 16_384
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
# A frame's header has any of the markers from C0 to CF but these.
JPEG_TABLES = (0xC4, 0xC8, 0xCC)
JPEG_MARKER = re.compile(rb"\xff+([\xc0-\xcf\xdb-\xfe])")
BMP_OLD_HEADER = 12


def image_size(name: str, data: bytes) -> Size:
    readers = {PNG_SIGNATURE: _png, b"\xff\xd8": _jpeg, b"GIF8": _gif, b"BM": _bmp}
    read = next((read for signature, read in readers.items() if data.startswith(signature)), None)
    if read is None:
        raise BadInputError(f"the image {name} is not a PNG, JPEG, GIF or BMP; save it as a PNG")
    wanted = f"from 1 to {MAX_IMAGE_SIDE:,} pixels on a side"
    try:
        width, height = read(data)
    except (struct.error, IndexError, ValueError) as error:
        raise BadInputError(f"the image {name} is damaged: its header gives no size {wanted}") from error
    if not (0 < width <= MAX_IMAGE_SIDE and 0 < height <= MAX_IMAGE_SIDE):
        raise BadInputError(f"the image {name} is {width}x{height}, and must be {wanted}")
    return width, height


def _png(data: bytes) -> Size:
    chunk, width, height = struct.unpack_from(">4sII", data, 12)
    if chunk != b"IHDR":
        raise ValueError(chunk)
    return width, height


def _jpeg(data: bytes) -> Size:
    at = 2
    while marker := JPEG_MARKER.match(data, at):
        length, height, width = struct.unpack_from(">HxHH", data, marker.end())
        if marker[1][0] >> 4 == 0xC and marker[1][0] not in JPEG_TABLES:
            return width, height
        at = marker.end() + length
    raise ValueError(at)


def _gif(data: bytes) -> Size:
    """That of its first frame, which may be larger than the file says that it is."""
    has_palette, palette_bits = data[10] & 0x80, (data[10] & 7) + 1
    at = 13 + (3 << palette_bits if has_palette else 0)
    while data[at] == ord("!"):
        at += 2
        while data[at]:
            at += data[at] + 1
        at += 1
    separator, width, height = struct.unpack_from("<c4xHH", data, at)
    if separator != b",":
        raise ValueError(separator)
    return width, height


def _bmp(data: bytes) -> Size:
    (header,) = struct.unpack_from("<I", data, 14)
    width, height = struct.unpack_from("<HH" if header == BMP_OLD_HEADER else "<ii", data, 18)
    return abs(width), abs(height)
