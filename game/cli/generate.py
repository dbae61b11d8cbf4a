"""`emberhold generate`: writes a sandbox map, and keeps anything that somebody has edited."""

import argparse
import hashlib
from pathlib import Path
from tempfile import TemporaryDirectory

from game.content.errors import BadInputError
from game.mapmaking.generate import Options, generate, tileset_folder
from game.mapmaking.sandbox.difficulties import DIFFICULTIES
from game.mapmaking.sandbox.lands import LANDS
from game.mapmaking.sandbox.options import LARGEST, SMALLEST
from game.storage.files import write_whole

# Lists the digests of the files as they were written, which is how an edit is noticed.
RECEIPT = "generated.txt"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    usual = Options()
    parser.set_defaults(action=_generate)
    add = parser.add_argument
    add("out", type=Path, metavar="OUT.tmx", help="its scenario and its tilesets are written beside it")
    add("--seed", type=int, default=usual.seed, metavar="N", help="default: %(default)s")
    add("--size", type=int, default=usual.size, metavar="N", help=f"{SMALLEST} to {LARGEST}; default: %(default)s")
    add("--land", metavar="L", help=f"{', '.join(LANDS)}; default: the seed picks")
    add("--difficulty", default=usual.difficulty, metavar="D", help=f"{', '.join(DIFFICULTIES)}; default: %(default)s")
    add("--peaceful", action="store_true", help="no barrows, and a town to grow instead")
    add("--force", action="store_true", help="replace files even if they were edited")


def _generate(args: argparse.Namespace) -> None:
    out: Path = args.out
    options = Options(args.seed, args.size, args.land, args.difficulty, args.peaceful)
    if out.suffix.lower() != ".tmx":
        raise BadInputError(f"{out}: the map's name must end in .tmx")
    try:
        files = _files(out, options)
        receipt = tileset_folder(out) / RECEIPT
        known = set(receipt.read_bytes().split()) if receipt.exists() else set()
        if not args.force:
            _refuse_if_edited(files, known)
        # The old digests stay, so that a run that is cut short leaves nothing that looks edited.
        write_whole(receipt, b"\n".join(sorted(known | set(map(_digest, files.values())))) + b"\n")
        for path, data in files.items():
            write_whole(path, data)
    except OSError as error:
        raise BadInputError(f"{out}: cannot write it: {error.strerror}") from error
    print(f"Wrote {out}, {out.with_suffix('.toml').name} and {tileset_folder(out).name}: {options.described}.")


def _files(out: Path, options: Options) -> dict[Path, bytes]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        generate(folder / out.name, options)
        paths = sorted(path for path in folder.rglob("*") if path.is_file())
        return {out.parent / path.relative_to(folder): path.read_bytes() for path in paths}


def _refuse_if_edited(files: dict[Path, bytes], known: set[bytes]) -> None:
    for path, data in files.items():
        if path.exists() and _digest(path.read_bytes()) not in known | {_digest(data)}:
            raise BadInputError(
                f"{path} has been edited, or was not generated, so nothing was written; "
                "choose another name, or add --force to replace it"
            )


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest().encode()
