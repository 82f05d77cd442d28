"""Pictures, for files and notebooks."""

import base64
import html
from pathlib import Path

from . import _native
from ._arguments import FilePath


class Picture:
    """A drawing that a notebook shows. Levels and results give one from their `picture` method."""

    def __init__(self, handle: _native.Picture) -> None:
        self._handle = handle

    def to_svg(self) -> str:
        """The text of an SVG file."""
        return self._handle.svg()

    def to_png(self) -> bytes:
        """The bytes of a PNG file."""
        return self._handle.png()

    def save(self, path: FilePath) -> None:
        """Writes a file, whole or not at all, whose name ends in `.svg` or `.png`."""
        ending = Path(path).suffix.lower()
        if ending not in (".svg", ".png"):
            raise _native.refusal(f"{path} is no name for a picture", "end it in .svg or .png")
        _native.write(path, self.to_png() if ending == ".png" else self.to_svg().encode())

    def _repr_svg_(self) -> str:
        return self.to_svg()


def notebook_html(text: str, picture: Picture) -> str:
    """An image, since notebooks that are not yet trusted strip SVG out of HTML."""
    source = "data:image/svg+xml;base64," + base64.b64encode(picture.to_svg().encode()).decode()
    return f'<pre>{html.escape(text)}</pre><img src="{source}" alt="The level" style="max-width: 100%">'
