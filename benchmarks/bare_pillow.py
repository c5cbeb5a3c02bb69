"""The least that printing photos takes: open each, turn it upright, shrink it and pack it."""

import io
import sys
from pathlib import Path

from PIL import Image, ImageOps

for path in sorted(Path(sys.argv[1]).glob("*.jpg")):
    with Image.open(path) as photo:
        photo.thumbnail((660, 660))
        ImageOps.exif_transpose(photo).save(io.BytesIO(), "JPEG", quality=88)
