"""Writes pictures as Aseprite sheets and as Tiled maps."""

import json
import xml.etree.ElementTree as xml

import numpy as np
from PIL import Image

TILE = 16
TILESET_COLUMNS = 20


def write_grid(path, images, columns):
    """Packs images of one size into a PNG, and returns its size and each one's corner."""
    width, height = images[0].size
    grid = Image.new("RGBA", (columns * width, -(-len(images) // columns) * height))
    corners = [(i % columns * width, i // columns * height) for i in range(len(images))]
    for image, corner in zip(images, corners):
        grid.paste(image, corner)
    grid.save(path, optimize=True)
    return grid.size, corners


def write_sheet(folder, name, animations):
    """Writes NAME.json and NAME.png from a list of canvases for each tag."""
    images, tags = [], []
    for tag, canvases in animations.items():
        tags.append({"name": tag, "from": len(images), "to": len(images) + len(canvases) - 1, "direction": "forward"})
        if tag != "idle":
            tags[-1]["repeat"] = "1"
        images += [canvas.image() for canvas in canvases]
    (width, height), corners = write_grid(folder / f"{name}.png", images, 8)
    size = {"w": images[0].width, "h": images[0].height}
    frames = [
        {
            "filename": f"{name} {i}",
            "frame": {"x": x, "y": y, **size},
            "rotated": False,
            "trimmed": False,
            "spriteSourceSize": {"x": 0, "y": 0, **size},
            "sourceSize": size,
            "duration": 70,
        }
        for i, (x, y) in enumerate(corners)
    ]
    meta = {"image": f"{name}.png", "format": "RGBA8888", "size": {"w": width, "h": height}, "frameTags": tags}
    rows = ",\n".join(json.dumps(frame) for frame in frames)
    (folder / f"{name}.json").write_text(f'{{"frames": [\n{rows}\n],\n"meta": {json.dumps(meta)}}}\n')


class Tileset:
    """The different cells of some pictures. A cell that changes from frame to frame is an animated tile."""

    def __init__(self):
        self.images, self.ids, self.animations = [], {}, {}

    def gid(self, frames):
        if not np.any(frames):
            return 0
        if all(np.array_equal(frame, frames[0]) for frame in frames):
            return self.tile(frames[:1]) + 1
        self.animations[self.tile(frames)] = [self.tile([frame]) for frame in frames]
        return self.tile(frames) + 1

    def tile(self, frames):
        key = b"".join(frame.tobytes() for frame in frames)
        if key not in self.ids:
            self.ids[key] = len(self.images)
            self.images.append(Image.fromarray(frames[0]))
        return self.ids[key]


def element(parent, tag, **attributes):
    return xml.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def write_map(folder, name, frames):
    """Writes NAME.tmx and its tileset. Each frame has a canvas for each layer's name."""
    columns, rows = (length // TILE for length in next(iter(frames[0].values())).size)
    cell = {"tilewidth": TILE, "tileheight": TILE}
    root = element(xml.Element("file"), "map", version=1.8, orientation="orthogonal", width=columns, height=rows, **cell)
    header = element(root, "tileset", firstgid=1, name=name, columns=TILESET_COLUMNS, **cell)
    tiles = Tileset()
    for number, layer in enumerate(frames[0], 1):
        cells = np.array([frame[layer].pixels for frame in frames]).reshape(-1, rows, TILE, columns, TILE, 4)
        lines = [",".join(str(tiles.gid(cells[:, y, :, x])) for x in range(columns)) for y in range(rows)]
        parent = element(root, "layer", id=number, name=layer, width=columns, height=rows)
        element(parent, "data", encoding="csv").text = "\n" + ",\n".join(lines) + "\n"
    (width, height), _ = write_grid(folder / f"{name}-tiles.png", tiles.images, TILESET_COLUMNS)
    header.set("tilecount", str(width * height // TILE**2))
    element(header, "image", source=f"{name}-tiles.png", width=width, height=height)
    for tile, steps in tiles.animations.items():
        animation = element(element(header, "tile", id=tile), "animation")
        for step in steps:
            element(animation, "frame", tileid=step, duration=160)
    xml.indent(root, " ")
    (folder / f"{name}.tmx").write_bytes(xml.tostring(root, "UTF-8", xml_declaration=True) + b"\n")
