"""A small kit for pixel art: shapes are masks, and a ramp of colours shades them."""

import math

import numpy as np
from PIL import Image, ImageDraw

BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16
INK = "0b0814"


def rgba(colour):
    return [*bytes.fromhex(colour), 255]


def ramp(colours):
    """Colours from dark to light, given as hex numbers with spaces between."""
    return np.array([rgba(colour) for colour in colours.split()], np.uint8)


def polar(x, y, radius, turns):
    return x + radius * math.cos(turns * math.tau), y + radius * math.sin(turns * math.tau)


def shifted(grid, right, down):
    reach = max(abs(right), abs(down))
    height, width = grid.shape
    return np.pad(grid, reach)[reach - down :, reach - right :][:height, :width]


def grown(mask):
    return mask | shifted(mask, 1, 0) | shifted(mask, -1, 0) | shifted(mask, 0, 1) | shifted(mask, 0, -1)


def rim(mask, right, down):
    """The pixels of a shape that face the given way."""
    return mask & ~shifted(mask, -right, -down)


class Canvas:
    def __init__(self, width, height):
        self.size = (width, height)
        self.pixels = np.zeros((height, width, 4), np.uint8)
        self.y, self.x = np.mgrid[:height, :width]
        self.all = np.ones((height, width), bool)

    # Shapes

    def box(self, left, top, width, height):
        left, top = round(left), round(top)
        return (self.x >= left) & (self.x < left + width) & (self.y >= top) & (self.y < top + height)

    def distance(self, x, y, squash=1):
        return np.hypot(self.x - x, (self.y - y) * squash)

    def disc(self, x, y, radius, tall=None):
        return self.distance(x, y, radius / (tall or radius)) <= radius + 0.3

    def ring(self, x, y, radius, width=1):
        return self.disc(x, y, radius) & ~self.disc(x, y, radius - width)

    def polygon(self, *corners):
        image = Image.new("1", self.size)
        ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in corners], 1)
        return np.array(image)

    def line(self, *points, width=1):
        if width <= 1:
            image = Image.new("1", self.size)
            ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in points], 1)
            return np.array(image)
        mask = ~self.all
        for (ax, ay), (bx, by) in zip(points, points[1:]):
            dx, dy = bx - ax, by - ay
            along = np.clip(((self.x - ax) * dx + (self.y - ay) * dy) / (dx * dx + dy * dy or 1), 0, 1)
            mask |= self.distance(ax + along * dx, ay + along * dy) <= width / 2
        return mask

    def gear(self, x, y, radius, teeth, turns, spokes=0):
        angle = np.arctan2(self.y - y, self.x - x) - turns * math.tau
        reach = self.distance(x, y)
        mask = reach <= radius - max(2, radius / 7) * (np.cos(angle * teeth) < 0)
        if spokes:
            between = np.abs(np.sin(angle * spokes / 2)) * reach > spokes * 0.7
            mask &= ~(between & (reach > radius * 0.25) & (reach < radius * 0.66))
        return mask

    def arch(self, x, top, half, bottom):
        """A pointed arch, with upright sides."""
        radius = half * 1.5
        spring = top + math.sqrt(radius**2 - (radius - half) ** 2)
        point = self.disc(x - half + radius, spring, radius) & self.disc(x + half - radius, spring, radius)
        return (point | (self.y >= spring) & (np.abs(self.x - x) <= half)) & (self.y < bottom)

    def bell(self, x, top, size):
        side = [(0.12, 0), (0.26, 0.1), (0.32, 0.3), (0.35, 0.65), (0.44, 0.86), (0.54, 1)]
        outline = side + [(-across, down) for across, down in reversed(side)]
        return self.polygon(*[(x + across * size, top + down * size) for across, down in outline])

    # Paints

    def fill(self, mask, colour):
        self.pixels[mask] = rgba(colour)

    def shade(self, mask, colours, light, dither=1.0):
        """Picks each pixel from a ramp by its light, from 0 to 1."""
        threshold = 0.5 + (BAYER[self.y % 4, self.x % 4] - 0.5) * dither
        index = np.clip(np.floor(light * (len(colours) - 1) + threshold), 0, len(colours) - 1)
        self.pixels[mask] = colours[index.astype(int)][mask]

    def solid(self, mask, colours, outline=INK):
        """A form that is lit from the upper left."""
        light = 0.5 + 0.4 * rim(mask, 0, -1) + 0.2 * rim(mask, -1, 0) - 0.25 * rim(mask, 1, 1) - 0.15 * rim(mask, 2, 3)
        self.outline(mask, outline)
        self.shade(mask, colours, light, 0)

    def tube(self, mask, colours, upright=True, outline=INK):
        """Polished metal, curved across its width."""
        axis = 1 if upright else 0
        share = (np.cumsum(mask, axis) - 0.5) / np.maximum(mask.sum(axis, keepdims=True), 1)
        self.outline(mask, outline)
        self.shade(mask, colours, np.interp(share, [0, 0.24, 0.42, 0.82, 1], [0.45, 1, 0.62, 0.1, 0.3]), 0.4)

    def outline(self, mask, colour=INK):
        if colour:
            self.fill(grown(mask), colour)

    def light(self, colour, strength, steps=6):
        """Adds light, in dithered steps, to what is already painted."""
        stepped = np.floor(np.clip(strength, 0, 1) * steps + BAYER[self.y % 4, self.x % 4]) / steps
        lit = self.pixels[..., :3] + stepped[..., None] * np.array(rgba(colour)[:3])
        self.pixels[..., :3] = np.minimum(lit, 255) * self.painted()[..., None]

    def lamp(self, x, y, reach, colour, squash=1):
        self.light(colour, np.clip(1 - self.distance(x, y, squash) / reach, 0, 1) ** 1.6)

    def tint(self, colour, share):
        mask = self.painted()
        self.pixels[mask] = self.pixels[mask] * (1 - share) + np.array(rgba(colour)) * share + 0.5

    def painted(self):
        return self.pixels[..., 3] > 0

    def image(self):
        return Image.fromarray(self.pixels)
