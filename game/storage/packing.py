"""The outside of a save file, which no format version changes: a mark, the version, and checksummed sections."""

import hashlib
import struct
import zlib
from collections.abc import Iterable
from typing import BinaryIO

from game.content.errors import BadInputError

MARK = b"Emberhold save\n"
VERSION = struct.Struct(">I")
# A section's length, and the SHA-256 of the version and the section.
HEADING = struct.Struct(">I32s")
MAX_MB = 256
# The quickest, as the game waits for it each dawn. The default would save a fifth, in three times as long.
LEVEL = 1


def compress(data: bytes) -> bytes:
    return zlib.compress(data, LEVEL)


def unpack(packed: bytes, most: int) -> bytes:
    """Stops at `most` bytes, whatever the data claims."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(packed, most + 1)
    except zlib.error as error:
        raise BadInputError(f"it is damaged: {error}") from error
    if len(data) > most:
        raise BadInputError(f"it unpacks to more than the limit of {most >> 20} MB")
    if not unpacker.eof:
        raise BadInputError("it is damaged: its compressed data stops short")
    return data


def join_sections(version: int, sections: Iterable[bytes]) -> bytes:
    parts = [MARK, VERSION.pack(version)]
    for section in sections:
        parts += [HEADING.pack(len(section), _checksum(version, section)), section]
    return b"".join(parts)


class SectionReader:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        if not (mark := file.read(len(MARK))):
            raise BadInputError("it is empty")
        if not MARK.startswith(mark):
            raise BadInputError("it is not an Emberhold save")
        self.version: int = VERSION.unpack(self._take(VERSION.size))[0]

    def next(self) -> bytes:
        length, checksum = HEADING.unpack(self._take(HEADING.size))
        if length > MAX_MB << 20:
            raise BadInputError(f"it is damaged, or larger than the limit of {MAX_MB} MB")
        section = self._take(length)
        if _checksum(self.version, section) != checksum:
            raise BadInputError("it is damaged or was altered: its checksum does not match")
        return section

    def last(self) -> bytes:
        section = self.next()
        if self._file.read(1):
            raise BadInputError("it was altered: something has been added to its end")
        return section

    def _take(self, length: int) -> bytes:
        if len(data := self._file.read(length)) < length:
            raise BadInputError("it is cut short")
        return data


def _checksum(version: int, section: bytes) -> bytes:
    checksum = hashlib.sha256(VERSION.pack(version))
    checksum.update(section)
    return checksum.digest()
