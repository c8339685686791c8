"""The two heroes, and Echo, who is the same figure three times the size and made of glass."""

import math
import random
from collections import namedtuple

import numpy as np

from pixels import INK, Canvas, polar, ramp, rim

Dress = namedtuple("Dress", "coat scarf hair skin legs eye")
SKIN = ramp("c9806a f5c39c f5c39c ffe3c4")
HERO = Dress(ramp("27348b 3f5fd6 3f5fd6 86b0ff"), ramp("a11d3f f03e4d f03e4d ff9078"),
             ramp("8f93c4 e4e6fa e4e6fa ffffff"), SKIN, ramp("8f93c4 d5d8f0 ffffff"), INK)
PARTNER = Dress(ramp("12604f 1fa579 1fa579 7de8b0"), ramp("c47a1c ffcd45 ffcd45 fff3a8"),
                ramp("7a2a3a c9553a c9553a ff9a5c"), ramp("74402f a96a45 a96a45 d39868"), HERO.legs, INK)
GLASS = Dress(ramp("1a1648 2c2a7c 4a48b4 7f8ae8 d6e6ff"), ramp("0f5f78 1aa5b0 4fe8dc d8fff6"),
              ramp("4a48b4 7f8ae8 b9c8ff ffffff"), ramp("0d0a24 16123a 231e58"),
              ramp("1a1648 38388f 7f8ae8 d6e6ff"), "ff7ae0")

# Places are on a grid of 32 by 32. The baton's angle is in turns, clockwise from pointing ahead.
Pose = namedtuple("Pose", "dip lean hand baton back_foot front_foot", defaults=[(11, 30), (18, 30)])
IDLE = [Pose(2, 1, (22, 21), -0.03), Pose(1, 1, (22, 20), -0.07), Pose(1, 0, (22, 18), -0.12),
        Pose(0, 0, (22, 16), -0.17), Pose(0, 0, (22, 14), -0.21), Pose(0, 0, (22, 16), -0.14)]
MOVES = {
    "jump": [Pose(0, 0, (22, 12), -0.16, (11, 30), (17, 29)), Pose(0, 1, (23, 13), -0.13, (10, 27), (19, 26)),
             Pose(0, 1, (23, 14), -0.1, (10, 26), (18, 26)), Pose(0, 0, (23, 15), -0.1, (12, 29), (19, 29))],
    "parry": [Pose(2, 3, (25, 17), -0.17, (8, 30), (22, 30)), Pose(2, 3, (24, 19), -0.05, (8, 30), (22, 30)),
              Pose(2, 2, (24, 20), 0.06, (9, 30), (21, 30)), Pose(1, 1, (22, 20), 0)],
    "low": [Pose(5, 3, (23, 26), 0.04, (7, 30), (21, 30)), Pose(5, 3, (23, 26), 0.02, (7, 30), (21, 30)),
            Pose(4, 2, (23, 24), 0, (8, 30), (20, 30)), Pose(2, 1, (22, 22), 0)],
    "high": [Pose(-1, 0, (23, 9), -0.17, (13, 30), (17, 30)), Pose(-1, 0, (23, 9), -0.19, (13, 30), (17, 30)),
             Pose(0, 0, (23, 11), -0.17), Pose(0, 0, (22, 14), -0.15)],
    "hurt": [Pose(1, -4, (18, 14), -0.22, (11, 30), (21, 27)), Pose(2, -4, (18, 16), -0.18, (11, 30), (20, 28)),
             Pose(3, -2, (19, 22), 0.05), Pose(2, -1, (20, 22), 0.03)],
}
KNEELING = [Pose(3, -2, (19, 22), 0.05), Pose(5, 1, (21, 26), 0.07, (8, 30), (19, 30)),
            Pose(7, 3, (22, 29), 0.02, (6, 30), (19, 30))]


def figure(dress, pose, wind, scale=1, pained=False):
    c = Canvas(32 * scale, 32 * scale)

    def places(points, origin=(0, 0)):
        return [((origin[0] + x) * scale + scale // 2, (origin[1] + y) * scale + scale // 2) for x, y in points]

    def shape(origin, *points):
        return c.polygon(*places(points, origin))

    def limb(width, *points):
        return c.line(*places(points), width=width * scale)

    neck = x, y = (15 + pose.lean, 14 + pose.dip)
    hip = (14.5 + pose.lean / 2, min(27, 22 + pose.dip * 0.8))
    flap = math.sin(wind * math.tau)
    tail = [(x - 2 - i * 2, y + 1 - i * 0.3 + math.sin(i * 1.1 - wind * math.tau) * i * 0.36) for i in range(6)]
    c.solid(limb(2.4, *tail[:5]) | limb(1.4, *tail), dress.scarf)
    c.solid(shape(hip, (-2, -3), (1, -1), (-3, 4), (-8, 4 + flap), (-5, 1)), dress.coat)
    for fx, fy in (pose.back_foot, pose.front_foot):
        knee = ((hip[0] + fx) / 2 + 1 + pose.dip / 4, (hip[1] + fy) / 2 - 0.5)
        c.solid(limb(2.3, hip, knee, (fx, fy - 1)), dress.legs)
        c.solid(shape((fx, fy), (-1, -2), (1, -2), (1, 0), (2, 0), (2, 1), (-1, 1)), dress.coat)
    c.solid(c.polygon(*places([(x - 3, y), (x + 3, y), (hip[0] + 2, hip[1]), (hip[0] - 2.5, hip[1])])), dress.coat)
    c.solid(shape(neck, (1, 2), (3, 2), (1.5, 5)), dress.legs, None)
    c.solid(shape(neck, (-3, -8), (4, -8), (4, -2), (2, -1), (-2, -1)), dress.skin)
    c.solid(shape(neck, (5, -8), (5, -10), (2, -11), (-1, -11), (-5, -12 + flap / 2), (-4, -9), (-7, -8), (-5, -6),
                  (-6, -3), (-3, -3), (-2, -4), (-1, -7), (2, -8), (4, -7)), dress.hair, None)
    for eye in (1, 3):
        c.fill(limb(0.8, (x + eye, y - (4 if pained else 5)), (x + eye, y - 4)), dress.eye)
    c.solid(limb(2.2, (x - 3, y + 0.4), (x + 3, y + 0.4)), dress.scarf, None)
    elbow = ((x + pose.hand[0]) / 2, (y + 3 + pose.hand[1]) / 2 + 1)
    c.solid(limb(2.3, (x, y + 3), elbow, pose.hand), dress.coat, None)
    c.fill(limb(2.2, pose.hand, pose.hand), "ffffff")
    c.fill(rim(~c.painted(), 0, 1) & (c.y < c.size[1] - 1), INK)
    tip = polar(*pose.hand, 7, pose.baton)
    c.fill(limb(0.6, pose.hand, tip), "fff3c4")
    return c


def hero(dress):
    animations = {"idle": [figure(dress, pose, i / len(IDLE)) for i, pose in enumerate(IDLE)]}
    for tag, poses in MOVES.items():
        animations[tag] = [figure(dress, pose, i / 4, pained=tag == "hurt") for i, pose in enumerate(poses)]
    animations["hurt"][0].tint("ffffff", 0.7)
    return animations


def glass(pose, wind, broken=0):
    """The figure, mirrored and cut into facets, which slide apart as it breaks."""
    whole = figure(GLASS, pose, wind, 3, broken > 0)
    dice = random.Random(3)
    facets = np.argmin([whole.distance(dice.uniform(8, 88), dice.uniform(0, 96), 0.6) for _ in range(46)], 0)
    c = Canvas(96, 96)
    for number in range(46):
        facet = (facets == number) & whole.painted()
        shard = np.minimum(whole.pixels * np.array([dice.uniform(0.75, 1.35)] * 3 + [1]), 255)
        rows, columns = np.nonzero(facet)
        right, down = (round(dice.uniform(-1, 1) * broken) for _ in range(2))
        c.pixels[np.clip(rows + down, 0, 95), np.clip(columns + right, 0, 95)] = shard[facet]
    c.light("283850", (facets != np.roll(facets, 1, 1)) * 1.0)
    c.light("506878", 1.0 * (np.abs(c.x + c.y - wind * 190) < 4))
    c.fill(rim(c.painted(), 1, 0), "8ff0f0")
    for i in range(6):
        x, y = (8, 16, 86, 78, 6, 88)[i], (14, 66, 70, 10, 84, 86)[i] + 2 * math.sin((wind + i / 3) * math.tau)
        c.solid(c.polygon((x, y - 5), (x + 2, y), (x, y + 4), (x - 2, y - 1)), GLASS.hair, None)
    c.pixels = c.pixels[:, ::-1].copy()
    return c


def echo():
    animations = {
        "idle": [glass(pose, i / len(IDLE)) for i, pose in enumerate(IDLE)],
        "attack": [glass(pose, i / 4) for i, pose in enumerate(MOVES["parry"])],
        "hurt": [glass(pose, i / 4, 3 - i) for i, pose in enumerate(MOVES["hurt"][:3])],
        "fallen": [glass(pose, 0, 1 + i * 1.5) for i, pose in enumerate(KNEELING)],
    }
    animations["hurt"][0].light("283858", 1)
    return animations
