"""The Engine and Seven. Each is drawn from its place in the beat, how hard it strikes, and how far it has fallen."""

import math

from pixels import INK, Canvas, polar, ramp

BRASS = ramp("4a2418 86471f c4832c f0bf4c fff2b0")
COPPER = ramp("34121c 6b2226 a83c2c e0703c ffc080")
IRON = ramp("17131f 2a2438 433a55 6d6280 a89cb4")
FIRE = ramp("7a1420 e03a1c ff8a24 ffd84a fffbe0")
STEAM = ramp("8a6c8c c4a8b8 f0dcdc ffffff")
ROBE = ramp("170f33 2c1a5c 482a8c 6f48bd a583ea")
SILVER = ramp("232a4a 46557f 7f93ba bfd0e8 ffffff")
BONE = ramp("6f7398 b9bdd2 eceaf0 ffffff")


def animations(boss):
    frames = {
        "idle": [boss(i / 8, 0, 0) for i in range(8)],
        "attack": [boss(i / 8, strike, 0) for i, strike in enumerate((1, 0.8, 0.5, 0.2))],
        "hurt": [boss(i / 8, -strike, 0) for i, strike in enumerate((1, 0.7, 0.3))],
        "fallen": [boss(0.5, -0.5, fall) for fall in (0.3, 0.6, 1)],
    }
    frames["hurt"][0].light("583820", 1)
    frames["fallen"][-1].tint("1a1428", 0.35)
    return frames


def engine(beat, strike, fall):
    c = Canvas(96, 96)
    y = round(2 * (1 - beat) ** 3 + 7 * fall)
    x = round(-3 * strike)
    heat = (0.75 + 0.25 * (1 - beat) + 0.4 * max(strike, 0)) * (1 - fall)

    for i, height in enumerate((22, 29, 36, 43, 37, 30)):
        left = 41 + i * 7 + x
        top = 47 - height + y + round(2 * math.sin((beat + i / 6) * math.tau) - 2 * strike + fall * (i * 5 % 13))
        c.tube(c.box(left, top, 6, 56 - top), BRASS)
        c.tube(c.box(left - 1, top, 8, 2), COPPER)
        c.fill(c.polygon((left + 1, top + 11), (left + 2, top + 8), (left + 3, top + 8), (left + 4, top + 11)), INK)
        c.fill(c.box(left + 1, top + 12, 4, 1), "ff8a24")

    c.tube(c.polygon((x + 17, y + 20), (x + 35, y + 20), (x + 30, y + 31), (x + 30, y + 44), (x + 22, y + 44),
                     (x + 22, y + 31)), IRON)
    c.tube(c.box(x + 15, y + 17, 23, 4), BRASS)
    for puff in (beat / 2, beat / 2 + 0.5):
        if not fall:
            px, py, size = x + 25 + puff * 12, y + 14 - puff * 11, 1.5 + 3.5 * math.sin(puff * math.pi)
            c.solid(c.disc(px, py, size) | c.disc(px - size, py + 1, size * 0.7) | c.disc(px + size, py + 1, size * 0.6),
                    STEAM, None)

    c.tube(c.box(x + 22, y + 42, 52, 32), COPPER, upright=False)
    for band in (40, 54, 68):
        c.tube(c.box(x + band, y + 41, 3, 34), BRASS, upright=False)
    c.solid(c.disc(x + 48, y + 52, 4), BRASS)
    c.fill(c.disc(x + 48, y + 52, 2.6), "fff2d8")
    c.fill(c.line((x + 48, y + 52), polar(x + 48, y + 52, 3, 0.55 + beat * 0.4)), "c01c28")
    c.solid(c.box(x + 73, y + 38, 18, 37), IRON)
    c.tube(c.box(x + 70, y + 35, 22, 4), BRASS, upright=False)
    window = c.arch(x + 82, y + 43, 5, y + 58)
    c.outline(window)
    c.shade(window, FIRE, heat * (c.y - y - 36) / 22)
    c.fill(window & ((c.x == x + 82) | (c.y == y + 51)), INK)
    keys = c.box(x + 42, y + 62, 46, 6)
    c.solid(keys, BONE)
    c.fill(keys & ((c.x - x) % 3 == 0), "6f7398")
    c.fill(keys & (c.y < y + 65) & ((c.x - x) % 3 == 0) & ((c.x - x) % 21 % 12 != 0), INK)

    engine_face(c, x + 23, y + 57, heat, strike)
    c.tube(c.box(x + 16, y + 74, 76, 4), IRON, upright=False)
    pins = []
    for wx, radius in ((36, 7), (55, 11), (80, 11)):
        wy = 95 - radius
        c.fill(c.disc(wx, wy, radius), INK)
        for spoke in range(6):
            c.fill(c.line((wx, wy), polar(wx, wy, radius - 1, (spoke - beat) / 6)), "c8502e")
        c.solid(c.ring(wx, wy, radius, 2) | c.disc(wx, wy, 2), BRASS)
        pins.append(polar(wx, wy, radius / 2, -beat))
    c.solid(c.line((x + 30, y + 78), *pins[1:], width=2.2), SILVER)
    plough = c.polygon((x + 16, min(y, 4) + 77), (x + 27, min(y, 4) + 77), (x + 27, 94), (x + 4, 94))
    c.solid(plough, BRASS)
    c.fill(plough & ((c.x - x + (c.y - 77) // 2) % 4 == 0) & (c.y > 80) & (c.y < 93), "34121c")
    return c


def engine_face(c, x, y, heat, strike):
    c.solid(c.disc(x, y, 16, 18), BRASS)
    face = c.disc(x - 1, y, 13, 15)
    c.outline(face)
    c.shade(face, IRON, 0.8 - c.distance(x - 6, y - 8) / 32, 0.5)
    for side in (-1, 1):
        ex = x - 2 + side * 6
        eye = c.disc(ex, y - 5, 3.6) & (c.y > y - 7 - side * (c.x - ex) * 0.5 + 2 * (strike < 0))
        c.outline(eye)
        c.shade(eye, FIRE, heat * (1.3 - c.distance(ex - 1, y - 5) / 6))
        c.solid(c.line((ex - side * 4, y - 6), (ex + side * 4, y - 10), width=2), BRASS, None)
    jaw = round(6 + 4 * max(strike, 0))
    mouth = c.box(x - 10, y + 3, 17, jaw) & c.disc(x - 2, y + 3, 10, jaw + 2)
    c.outline(mouth)
    c.shade(mouth, FIRE, heat * (1.15 - c.distance(x - 2, y + 7) / 14))
    c.fill(mouth & ((c.x - x) % 3 == 0) & ((c.y < y + 6) | (c.y > y + jaw)), INK)


def seven(beat, strike, fall):
    c = Canvas(96, 96)
    limp = (1 - beat) ** 2
    x = 48 - round(4 * strike + limp)
    y = round(3 * limp + 17 * fall)

    c.solid(c.gear(x, y + 25, 19, 14, beat / 14) & ~c.disc(x, y + 25, 14), BRASS)
    for hip, knee, foot in ((-6, (22, 64), 12), (6, (76, 62), 88), (-4, (33, 72), 28), (4, (66, 70), 70)):
        knee = (knee[0], knee[1] + y * 0.7)
        c.solid(c.line((x + hip, y + 70), knee, width=3) | c.polygon((knee[0] - 2, knee[1]), (knee[0] + 2, knee[1]), (foot, 95)),
                BRASS if foot == 28 else SILVER)
        c.solid(c.disc(*knee, 2), BRASS)

    arms = ((-1, 24, 26, 17, 10), (-1, 22, 40, 10, 28), (-1, 25, 54, 11, 47), (1, 70, 22, 72, 6),
            (1, 76, 33, 86, 17), (1, 77, 45, 88, 35), (1, 72, 56, 85, 52))
    for i, (side, ex, ey, hx, hy) in enumerate(arms):
        swing = math.sin((beat + i / 7) * math.tau)
        elbow = (ex + x - 48, ey + y + fall * 6)
        hand = (hx - 3 * strike, min(84, hy + y + 2 * swing + fall * 22))
        c.solid(c.line((x + side * 6, y + 42), elbow, width=3) | c.line(elbow, hand, width=2), SILVER)
        c.solid(c.disc(*elbow, 1.6), BRASS)
        c.tube(c.bell(hand[0], hand[1], 8), BRASS)
        c.fill(c.disc(hand[0] + 2 * swing, hand[1] + 10, 1), "fff2b0")

    hem = [(x + 18 - i * 4.5, min(95, y + 79 + 5 * (i % 2) + math.sin(beat * math.tau + i))) for i in range(9)]
    robe = c.polygon((x - 9, y + 35), (x + 9, y + 35), (x + 12, y + 58), *hem, (x - 12, y + 58))
    c.tube(robe, ROBE)
    c.fill(robe & (c.y > y + 58) & (((c.x - x) * 30 // (c.y - y - 30).clip(1)) % 5 == 0), "170f33")
    c.solid(c.polygon((x - 4, y + 55), (x + 2, y + 55), (x + 3, y + 76), (x - 1, y + 81), (x - 5, y + 76)), COPPER)
    c.fill(c.line((x - 3, y + 67), (x + 1, y + 67), (x - 2, y + 74)), "fff2b0")
    c.solid(c.polygon((x - 16, y + 43), (x - 11, y + 34), (x + 11, y + 34), (x + 16, y + 43), (x, y + 47)), ROBE)
    c.solid(c.disc(x - 1, y + 52, 8), BRASS)
    c.shade(c.disc(x - 1, y + 52, 6), BONE, 1 - c.distance(x - 3, y + 50) / 12)
    for hour in range(7):
        c.fill(c.disc(*polar(x - 1, y + 52, 5, hour / 7 - 0.25), 0.4), INK)
    c.fill(c.line(polar(x - 1, y + 52, 3, 0.6), (x - 1, y + 52), polar(x - 1, y + 52, 5, beat - 0.25)), "a11d3f")
    seven_head(c, x - 2 - round(2 * strike + 4 * fall), y + 28 + round(5 * fall), "46557f" if fall == 1 else "7dffd8")
    return c


def seven_head(c, x, y, eyes):
    c.solid(c.disc(x + 1, y, 9, 10), ROBE)
    c.solid(c.polygon((x - 7, y - 6), (x + 6, y - 6), (x + 6, y + 3), (x, y + 11), (x - 3, y + 11), (x - 7, y + 3)), BONE)
    for across, down, size in ((-4, 0, 1.2), (2, 0, 1.2), (-5, -4, 0), (-1, -3, 0), (3, -4, 0), (-3, 4, 0), (1, 4, 0)):
        eye = c.disc(x + across, y + down, size + 0.1)
        c.outline(eye)
        c.fill(eye, eyes)
    c.tube(c.polygon((x - 7, y - 7), (x - 9, y - 15), (x, y - 27), (x + 8, y - 15), (x + 6, y - 7)), ROBE)
    c.solid(c.box(x - 7, y - 9, 14, 2) | c.box(x - 1, y - 23, 2, 14) | c.box(x - 4, y - 18, 8, 2), BRASS, None)
