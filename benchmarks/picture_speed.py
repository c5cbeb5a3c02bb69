"""Times `print` of 60 photos against a bare Pillow loop, and `export --to png` against another version."""

import argparse
import sys
import tempfile
from multiprocessing import Process
from pathlib import Path

from measure import CRANIUM_CARDS, Command, compare, conclude

HERE = Path(__file__).resolve().parent
PHOTOS = 60
TIMES_AS_LONG = 1.5
MEGABYTES = 400
PDF_MEGABYTES = 25
EXPORT_SHARE = 0.5


def write_photos(folder: Path) -> None:
    """Noise at three scales, which packs to about 4 MB as a phone's 12 megapixels do."""
    import numpy as np
    from PIL import Image

    chance, size = np.random.default_rng(1), (4000, 3000)

    def noise(width: int) -> Image.Image:
        return Image.fromarray(chance.integers(0, 256, (width * 3 // 4, width, 3), np.uint8)).resize(size)

    detail = Image.blend(noise(400), noise(2000), 0.4)
    for number in range(PHOTOS):
        Image.blend(noise(12), detail, 0.35).save(folder / f"{number}.jpg", quality=92)
    cards = "".join(f"  - {{text: Photo {number}, picture: {number}.jpg}}\n" for number in range(PHOTOS))
    (folder / "photos.yaml").write_text(f"kind: cranium\ncards:\n{cards}")


def printing(folder: Path, runs: int) -> dict[str, bool]:
    writer = Process(target=write_photos, args=[folder])  # so that its memory isn't counted
    writer.start()
    writer.join()
    print(f"The photos average {sum(path.stat().st_size for path in folder.glob('*.jpg')) / PHOTOS / 1e6:.1f} MB.")
    commands: dict[str, Command] = {
        "cranium-cards print": [*CRANIUM_CARDS, "print", "--deck", "photos.yaml"],
        "bare Pillow loop": [sys.executable, HERE / "bare_pillow.py", folder],
    }
    ours, bare = compare(commands, runs, folder)
    ratio, size = ours.cpu / bare.cpu, (folder / "out/photos-cards.pdf").stat().st_size / 1e6
    return {
        f"{ratio:.2f} times as long as the bare loop (at most {TIMES_AS_LONG})": ratio <= TIMES_AS_LONG,
        f"{ours.megabytes:.0f} MB of memory (under {MEGABYTES})": ours.megabytes < MEGABYTES,
        f"a PDF of {size:.1f} MB (under {PDF_MEGABYTES})": size < PDF_MEGABYTES,
    }


def exporting(folder: Path, runs: int, other: Path, starter: str) -> dict[str, bool]:
    export = "export", "--deck", f"starter:{starter}", "--to", "png"
    commands = {f"export, {starter}": [*CRANIUM_CARDS, *export], "the other version": [other.absolute(), *export]}
    ours, theirs = compare(commands, runs, folder)
    share, cores = ours.wall / theirs.wall, ours.cpu / ours.wall
    return {
        f"{starter}: {share:.2f} of its wall time (at most {EXPORT_SHARE}), on {cores:.1f} cores": share <= EXPORT_SHARE
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", type=Path, help="the cranium-cards command of commit bcb6cc3")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        targets = printing(Path(name), arguments.runs)
        for starter in ("party", "anniversary") if arguments.other else ():
            targets |= exporting(Path(name), arguments.runs, arguments.other, starter)
    conclude(targets)


if __name__ == "__main__":
    main()
