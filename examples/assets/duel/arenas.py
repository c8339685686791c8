"""The three arenas. Each function draws one frame of its layers, and keeps the band above the floor dark."""

import math
import random

import numpy as np

from pixels import Canvas, polar, ramp, rim

FRAMES = 4
FLOOR = 148


def layers(*names):
    return {name: Canvas(320, 192) for name in names}


def stars(c, dice, count, bottom, frame, dim, bright):
    for i in range(count):
        x, y = dice.randrange(320), dice.randrange(bottom)
        c.fill(c.box(x, y, 1, 1), bright if i % 4 == 0 else dim)
        if i < 8 and i % FRAMES == frame:
            c.fill(c.disc(x, y, 1), bright)


def clouds(c, dice, rows, body, edge):
    for y in rows:
        x, mask = dice.randrange(320), ~c.all
        for _ in range(5):
            mask |= c.disc(x + dice.randint(-34, 34), y + dice.randint(-2, 2), dice.randint(14, 34), dice.uniform(1, 2.6))
        c.fill(mask, body)
        c.fill(rim(mask, 0, 1), edge)


def chain(c, x, bottom, colour):
    c.fill((c.y < bottom) & (np.abs(c.x - x) == (c.y % 4 < 2)), colour)


def candle(c, x, y, frame, flame="ffc860"):
    c.fill(c.box(x, y, 2, 5), "a9a4b8")
    c.fill(c.box(x, y - 3, 2, 2) | c.box(x + (frame + x) % 2, y - 4 - (frame + x) % 4 // 3, 1, 2), flame)


def bricks(c, width, height):
    return (c.y % height == 0) | ((c.x + c.y // height % 2 * width // 2) % width == 0)


def foundry(frame):
    dice = random.Random(1)
    arena = layers("sky", "works", "hall", "floor")
    sky, works, hall, floor = arena.values()

    dusk = ramp("160d2b 24123a 3a1747 571d50 7d2653 a83650 d4544a f08548")
    sky.shade(sky.y < 112, dusk, sky.y / 100 + 0.22 - np.abs(sky.x - 150) / 520, 0.7)
    stars(sky, dice, 24, 26, frame, "6b4478", "d8a8c0")
    sun = sky.disc(150, 66, 25) & ~((sky.y > 60) & (sky.y % 6 < (sky.y - 56) // 9))
    sky.shade(sun, ramp("ff8848 ffb058 ffd880 fff0b8"), (86 - sky.y) / 44)
    clouds(sky, dice, (30, 38, 47, 54, 62), "63204f", "d4544a")

    for top, colours in ((76, "24112c 3a1638 5c1f48"), (90, "110a1a 180d22 29122f")):
        town, x = works.y > top + 10, -4
        while x < 320:
            width, roof = dice.randint(14, 28), top + dice.randint(-4, 8)
            town |= works.box(x, roof, width, 40) & (works.y > roof + (works.x - x) % 7 * 0.6)
            if dice.random() < 0.6 and abs(x - 146) > 16:
                stack = roof - dice.randint(14, 32)
                town |= works.box(x + 4, stack, 4, 40) | works.box(x + 3, stack + 1, 6, 2)
            x += width
        works.shade(town & (works.y < FLOOR), ramp(colours), (top + 34 - works.y) / 44)
        works.fill(rim(town, 0, -1), "8a3050" if top < 80 else "4a1b3c")
    for _ in range(26):
        works.fill(works.box(dice.randrange(80) * 4, dice.choice((99, 103)), 2, 1), dice.choice(("7a3428", "4a2028")))
    viaduct = (works.y > 112) & (works.y < FLOOR) & (np.hypot(works.x % 40 - 20, np.minimum(works.y - 134, 0)) > 15)
    works.fill(viaduct, "190f22")
    works.fill(viaduct & bricks(works, 8, 4), "140c1c")

    for x, y, radius, teeth, way in ((306, 26, 27, 12, 1), (270, 6, 16, 8, -1)):
        gear = hall.gear(x, y, radius, teeth, way * frame / FRAMES / teeth) & ~hall.ring(x, y, radius * 0.62, 2)
        hall.solid(gear & ~hall.disc(x, y, 3), ramp("140b1c 21122a 21122a 5c2440"), None)
    lattice = ((hall.x + hall.y) % 12 < 2) | ((hall.x - hall.y) % 12 < 2)
    iron = (hall.y < 12) & (lattice | (hall.y < 2) | (hall.y > 9))
    for x in (0, 308):
        iron |= hall.box(x, 0, 12, FLOOR) & (lattice | ~hall.box(x + 2, 0, 8, FLOOR))
    hall.fill(iron, "120a1a")
    hall.fill(rim(iron, 0, 1), "4a1b3c")
    for x, bottom in ((17, 58), (37, 58), (84, 40), (212, 30)):
        chain(hall, x, bottom, "120a1a")
    hall.fill(hall.ring(84, 43, 4, 2) & ~hall.box(85, 40, 5, 3), "120a1a")
    hall.tube(hall.polygon((14, 56), (40, 56), (37, 74), (32, 79), (22, 79), (17, 74)), ramp("120a1a 21122a 3c1c38 5c2c44"))
    hall.tube(hall.box(12, 138, 20, 10), ramp("120a1a 21122a 3c1c38"))
    hall.lamp(22, 138, 44, "a04010")
    works.lamp(22, 130, 50, "501c08")
    molten = ramp("c42c1c ff7a20 ffc848 fff4c0")
    hall.fill(hall.box(15, 55, 24, 1) | hall.box(13, 137, 18, 1), "ffa838")
    hall.shade(hall.box(21, 80, 3, 58), molten, 0.75 - 0.35 * np.abs(hall.x - 22) + 0.25 * np.sin((hall.y / 16 - frame / FRAMES) * math.tau))
    for spark in range(6):
        age = (spark / 6 + frame / FRAMES) % 1
        hall.fill(hall.disc(*polar(22, 137, 3 + age * 10, 0.56 + spark * 0.075), 0.4), "ffc848")

    floor.shade(floor.y >= FLOOR, ramp("0b0712 130c1b 1e1226 2c1830"), (178 - floor.y) / 28)
    floor.fill((floor.y > 156) & (floor.x % 32 == 0), "0b0712")
    floor.fill(np.isin(floor.y, (160, 174)) & np.isin(floor.x % 32, (3, 29)), "42243c")
    floor.fill(floor.box(0, 151, 320, 5), "0b0712")
    floor.solid(floor.box(0, 152, 320, 3) & (floor.x % 16 < 10), ramp("21122a 42202c 6b3434"), None)
    floor.shade(floor.box(0, FLOOR, 320, 3), ramp("3c1c38 7a4450 e09468"), (150 - floor.y) / 2)
    return arena


def belfry(frame):
    dice = random.Random(7)
    arena = layers("sky", "town", "tower", "floor")
    sky, town, tower, floor = arena.values()

    night = ramp("070a1e 0b122e 101c42 172a58 223d70 33568a")
    sky.shade(sky.y < FLOOR, night, 1.12 - sky.distance(160, 56, 1.5) / 150, 0.8)
    stars(sky, dice, 110, 96, frame, "46609a", "cfe0ff")
    moon = sky.disc(160, 58, 27)
    light = 1.15 - sky.distance(151, 49) / 52
    for _ in range(16):
        light -= 0.2 * sky.disc(dice.randint(138, 184), dice.randint(36, 82), dice.uniform(1.5, 6))
    sky.shade(moon, ramp("7896c0 9fb9d8 c6daea e9f4f4"), light, 0.6)
    clouds(sky, dice, (72, 80, 84, 88, 92), "1b2f5c", "46669c")

    roofs = town.y > 108
    for x in range(0, 320, 11):
        top = dice.randint(96, 108)
        spire = dice.choice((4, 5, 6, 20))
        roofs |= town.box(x, top, 9, 20) | town.polygon((x, top), (x + 4, top - spire), (x + 8, top))
    town.shade(roofs & (town.y < FLOOR), ramp("070918 090d20 0c132c"), (128 - town.y) / 30)
    for _ in range(14):
        town.fill(town.box(dice.randrange(320), dice.randint(106, 112), 1, 2), "5c4a34")

    openings = tower.arch(160, 14, 50, FLOOR) | tower.arch(53, 26, 37, FLOOR) | tower.arch(267, 26, 37, FLOOR)
    wall = ~openings & (tower.y < FLOOR)
    tower.shade(wall, ramp("090b1c 10142c 181e3c"), 1.05 - tower.distance(160, 56) / 210)
    tower.fill(wall & bricks(tower, 12, 6), "080918")
    moulding = tower.arch(160, 9, 54, FLOOR) | tower.arch(53, 21, 41, FLOOR) | tower.arch(267, 21, 41, FLOOR)
    tower.shade(moulding & wall, ramp("0d1026 182044 28386a"), (130 - tower.y) / 90)
    tower.shade(rim(wall, 1, 1) & (tower.x < 160) & (tower.y < 146) & (tower.x > 0)
                | rim(wall, -1, 1) & (tower.x >= 160) & (tower.y < 146), ramp("141a38 33508a 7896c0"), (130 - tower.y) / 90)
    rail = tower.box(0, 128, 320, 20) & (np.hypot(tower.x % 10 - 4.5, np.minimum(tower.y - 136, 0)) > 3.4)
    tower.fill(rail & openings, "0e1228")
    tower.fill(rim(rail, 0, -1) & openings & (tower.y == 128), "1b2446")
    for x, top, size in ((53, 46, 24), (267, 38, 13), (127, 48, 9), (193, 48, 9)):
        tower.fill(tower.box(x, 0, 1, top) & openings, "070918")
        tower.fill(tower.disc(x + (0, 1, 0, -1)[frame], top + size + 1, size / 10), "2c3448")
        tower.tube(tower.bell(x, top, size), ramp("0e1424 1b2c3c 2c4c58 4f8484"), outline="070918")
        tower.fill(tower.bell(x, top, size) & (tower.y == top + size * 3 // 4), "0e1424")
    for x in (100, 220):
        tower.lamp(x, 80, 24, "583414")
        tower.fill(tower.box(x - 6, 86, 13, 1) | tower.box(x, 86, 1, 5), "86602c")
        for across, up in ((-5, 0), (0, 2), (4, 0)):
            candle(tower, x + across, 81 - up, frame)

    floor.shade(floor.y >= FLOOR, ramp("060714 0b0e20 121832 1c2648"), (180 - floor.y) / 32)
    floor.fill((floor.y >= FLOOR) & np.roll(bricks(floor, 32, 8), 152, 0), "060714")
    floor.lamp(160, 149, 110, "182840", 6)
    floor.shade(floor.box(0, FLOOR, 320, 2), ramp("28386a 4c68a0 9fb9d8"), 1.1 - np.abs(floor.x - 160) / 260 - (floor.y - FLOOR) * 0.6)
    return arena


def mirrors(frame):
    dice = random.Random(3)
    arena = layers("wall", "mirrors", "lights", "water")
    wall, glass, lights, water = arena.values()

    wall.shade(wall.y < FLOOR, ramp("06060f 0b0a1c 130f2c 1e1540 2c1c54"), 1.1 - wall.distance(160, 40, 1.7) / 190)
    wall.light("080610", 1.0 * (((wall.x + wall.y) % 16 == 0) | ((wall.x - wall.y) % 16 == 0)) * (wall.y < 104))
    panes = ramp("070914 0a1222 0e2034 15384c 1f5868 3a8890")
    for across, top, half in ((0, 22, 30), (58, 36, 17), (102, 26, 20), (150, 12, 22)):
        for x in {160 - across, 160 + across}:
            fade = (128 - glass.y) / 100
            glass.shade(glass.arch(x, top - 4, half + 3, FLOOR), ramp("100e22 241c44 4c3c78 8c78b8"), fade)
            glass.fill(glass.polygon((x, top - 10), (x + 2, top - 6), (x, top - 2), (x - 2, top - 6)), "8c78b8")
            for depth in range(4):
                size = half * 0.72**depth
                pane = glass.arch(x + (160 - x) * 0.02 * depth, top + (half - size) * 1.7, size, FLOOR - 2)
                streak = np.isin((glass.x + glass.y * 2 // 3) % 46, (0, 1, 2, 3, 4, 8))
                glass.shade(pane, panes, fade * (0.72 - 0.13 * depth + 0.22 * streak), 0.6)
                glass.shade(rim(pane, -1, -1) | rim(pane, 1, -1), panes, fade * (1.15 - 0.16 * depth))
    for x, y in ((102, 62), (220, 68)):
        for crack in range(7):
            bend = polar(x, y, dice.uniform(3, 6), crack / 7)
            glass.fill(glass.line((x, y), bend, polar(*bend, dice.uniform(3, 7), crack / 7 + 0.08)) & glass.painted(), "3a8890")

    for x, y, size in ((160, 52, 22), (58, 52, 11), (262, 52, 11)):
        glass.lamp(x, y, size * 2.4, "403058")
        chain(lights, x, y + 6, "6c5c98")
        for reach in (size, size / 2):
            lights.fill(rim(lights.disc(x, y + 2, reach, size / 2.6), 0, 1), "b8a4e0")
        for i in range(-2, 3):
            candle(lights, x + round(i * size / 2), y - 3, frame, "c8fff6")
            drop = y + size / 2.6 + 7 - i * i
            lights.fill(lights.box(x + i * size / 2.4, drop, 1, 3), "ffffff" if (i + x) % FRAMES == frame else "58b8c0")

    scene = wall.pixels.copy()
    for layer in (glass, lights):
        scene[layer.painted()] = layer.pixels[layer.painted()]
    for y in range(FLOOR, 192):
        depth = y - FLOOR
        ripple = round(math.sin(depth * 1.1 + frame / FRAMES * math.tau) * (0.6 + depth / 16))
        water.pixels[y] = np.roll(scene[max(0, 124 - depth * 3)], ripple, 0)
    water.tint("04060e", 0.5)
    water.shade(water.box(0, FLOOR, 320, 1), ramp("15384c 3a8890 9ff0e8"), 1 - np.abs(water.x - 160) / 260)
    return arena
