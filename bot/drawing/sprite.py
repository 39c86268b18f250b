"""Art that has been matched to the palette once, and can be stamped on anything."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.drawing import palette
from bot.drawing.palette import Bytes

# Fainter or stronger cover than this is not worth blending.
_CLEAR, _SOLID = 12, 243


def _packed(rgb: Bytes) -> NDArray[np.int64]:
    """Red, green and blue in 16 bits each, so that one multiplication scales all three."""
    wide = rgb.astype(np.int64)
    return wide[:, 0] << 32 | wide[:, 1] << 16 | wide[:, 2]


_PACKED_PALETTE = _packed(palette.COLORS)


class Sprite:
    """Solid pixels are copied. Only the soft rim is blended with what lies beneath."""

    def __init__(self, art: Image.Image) -> None:
        seen = art.getbbox() or (0, 0, 1, 1)
        self._offset = (seen[0] - art.width / 2, seen[1] - art.height / 2)
        rgba = np.asarray(art.crop(seen))
        rgb, alpha = rgba[..., :3], rgba[..., 3]
        self._indices = palette.nearest(rgb)
        self._solid = alpha >= _SOLID
        rim = (alpha > _CLEAR) & ~self._solid
        self._rim_ys, self._rim_xs = (axis.astype(np.int32) for axis in np.nonzero(rim))
        cover = alpha[rim].astype(np.int64)
        self._rim_light = _packed(rgb[rim]) * cover
        self._rim_gap = (256 - cover).astype(np.uint8)

    def stamp(self, pixels: Bytes, x: float, y: float) -> None:
        """Centers the sprite on a point. It must fit in `pixels`, which must be contiguous."""
        left, top = int(x + self._offset[0]), int(y + self._offset[1])
        height, width = self._indices.shape
        region = pixels[top : top + height, left : left + width]
        np.copyto(region, self._indices, where=self._solid)
        stride = pixels.shape[1]
        flat = pixels.reshape(-1)[top * stride + left :]
        places = (self._rim_ys * stride + self._rim_xs).astype(np.intp)
        mixed = _PACKED_PALETTE.take(flat.take(places)) * self._rim_gap + self._rim_light
        cells = mixed >> 30 & 0x3F000 | mixed >> 20 & 0xFC0 | mixed >> 10 & 0x3F
        flat[places] = palette.NEAREST.take(cells)
