"""Draws cells of imaginary Minesweeper programs, for `train_picture.py` to learn from.

Nothing here copies a program: shapes, fonts, colours, borders and damage are all drawn at random.
"""

import colorsys
import io
import math
import os
import random
from functools import cache
from pathlib import Path
from random import choice, randint, uniform

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

# In the order of `Glyph::ALL` in the crate `picture`.
CLASSES = [*"012345678", "blank", "flag", "mine", "crossed", "?", "other"]
SHARES = [3, 9, 9, 8, 6, 5, 4, 3, 3, 12, 13, 8, 3, 3, 11]
# Many programs write their marks as an emoji or a letter.
EMOJI = {"flag": "🚩🚩🚩🚩⛳🏳🏴", "mine": "💣💣💣💣💥💥☠💀🌼🌸", "?": "❓❔"}
LETTERS = {"flag": "FFP", "mine": "***@"}
PATCH = 24
# A cell is drawn this large, with a part of its neighbours around it.
CELL, MARGIN = 48, 12
SIDE = CELL + 2 * MARGIN

# Each digit as lines in a unit square, in one or more styles.
STROKES = {
    "0": [[[(0, 0.5), (0, 0), (1, 0), (1, 1), (0, 1), (0, 0.5)]]],
    "1": [
        [[(0.5, 0), (0.5, 1)]],
        [[(0.1, 0.25), (0.5, 0)], [(0.5, 0), (0.5, 1)]],
        [[(0.1, 0.25), (0.5, 0)], [(0.5, 0), (0.5, 1)], [(0.1, 1), (0.9, 1)]],
        [[(0.1, 0.25), (0.5, 0)], [(0.5, 0), (0.5, 1)], [(0.1, 1), (0.9, 1)]],
        [[(0.15, 0), (0.5, 0)], [(0.5, 0), (0.5, 1)], [(0.1, 1), (0.9, 1)]],
    ],
    "2": [
        [[(0, 0.2), (0, 0), (1, 0), (1, 0.35), (0, 0.8), (0, 1)], [(0, 1), (1, 1)]],
        [[(0, 0), (1, 0), (1, 0.5), (0, 0.5), (0, 1)], [(0, 1), (1, 1)]],
    ],
    "3": [[[(0, 0), (1, 0), (1, 0.5), (0.3, 0.5)], [(0.3, 0.5), (1, 0.5), (1, 1), (0, 1)]]],
    "4": [
        [[(0.3, 0), (0, 0.5)], [(0, 0.5), (1, 0.5)], [(0.85, 0), (0.85, 1)]],
        [[(0.7, 0), (0, 0.7)], [(0, 0.7), (1, 0.7)], [(0.75, 0), (0.75, 1)]],
        [[(0, 0), (0, 0.55), (1, 0.55)], [(1, 0), (1, 1)]],
    ],
    "5": [[[(1, 0), (0, 0)], [(0, 0), (0, 0.47)], [(0, 0.47), (1, 0.47), (1, 1), (0, 1)]]],
    "6": [[[(0.9, 0), (0, 0), (0, 1), (1, 1), (1, 0.47), (0, 0.47)]]],
    "7": [[[(0, 0), (1, 0)], [(1, 0), (1, 0.15), (0.45, 1)]], [[(0, 0), (1, 0), (1, 1)]]],
    "8": [[[(0.5, 0.5), (0, 0.5), (0, 0), (1, 0), (1, 0.5), (0.5, 0.5)], [(0.5, 0.5), (0, 0.5), (0, 1), (1, 1), (1, 0.5), (0.5, 0.5)]]],
}


def chance(share):
    return random.random() < share


def colour(saturation=None, value=None):
    saturation = choice([0, uniform(0, 0.3), uniform(0, 1)]) if saturation is None else saturation
    value = uniform(0.05, 1) if value is None else value
    return tuple(round(255 * it) for it in colorsys.hsv_to_rgb(random.random(), saturation, value))


def shade(base, by):
    return tuple(min(255, max(0, round(it + by))) for it in base)


def ink_on(ground):
    least = choice([40, 70, 100, 100])
    while True:
        ink = colour(choice([0, 1, 1, uniform(0, 1)]))
        if max(abs(a - b) for a, b in zip(ink, ground)) >= least:
            return ink


@cache
def fonts():
    """Those of each folder in `$FONTS`."""
    families = [sorted(it.rglob("*.[ot]tf")) for it in sorted(Path(os.environ["FONTS"]).iterdir()) if "emoji" not in it.name]
    upright = [[it for it in family if not any(word in it.name for word in ("Italic", "Oblique", "Hair", "Thin", "Math"))] for family in families]
    return [[ImageFont.truetype(str(it), 56) for it in family] for family in upright]


def text_mask(text):
    mask = Image.new("L", (60 * len(text) + 40, 100))
    ImageDraw.Draw(mask).text((15, 10), text, 255, choice(choice(fonts())), stroke_width=choice([0, 0, 0, 1, 2, 3]))
    return mask.crop(mask.getbbox())


@cache
def emoji(character):
    # The font has this one size only.
    font = ImageFont.truetype(str(next(Path(os.environ["FONTS"]).rglob("NotoColorEmoji.ttf"))), 109)
    image = Image.new("RGBA", (160, 160))
    ImageDraw.Draw(image).text((5, 5), character, font=font, embedded_color=True)
    return image.crop(image.getbbox())


def stamp_emoji(image, name, height, centre):
    picture = emoji(choice(EMOJI[name]))
    picture = ImageOps.mirror(picture) if name != "?" and chance(0.3) else picture
    picture = picture.rotate(choice([0, 0, uniform(-25, 25)]), Image.BILINEAR, expand=True)
    picture = picture.resize((round(height * picture.width / picture.height * uniform(0.8, 1.15)), round(height)), Image.BILINEAR)
    image.paste(picture, [round(at - side / 2) for at, side in zip(centre, picture.size)], picture)


def stroke_mask(digit):
    mask, width, cut = Image.new("L", (110, 110)), randint(6, 19), choice([0, 0.1, 0.2, 0.3])
    pen, (across, down) = ImageDraw.Draw(mask), (uniform(38, 66), 66)
    wide = width * uniform(1, 1.5) / 2
    for line in choice(STROKES[digit]):
        points = [np.array(it) + np.random.uniform(-0.02, 0.02, 2) for it in line]
        corners = [it for a, b, c in zip(points, points[1:], points[2:]) for it in (b + (a - b) * cut, b + (c - b) * cut)]
        points = [20 + it * (across, down) for it in [points[0], *corners, points[-1]]]
        for start, end in zip(points, points[1:]):
            for x, y in np.linspace(start, end, 24):
                pen.rectangle((x - wide, y - width / 2, x + wide, y + width / 2), 255)
    return mask.crop(mask.getbbox())


def flag_masks():
    """Its cloth, and its pole."""
    cloth, pole = Image.new("L", (100, 100)), Image.new("L", (100, 100))
    x, reach, drop, thick = 50, uniform(25, 46), uniform(26, 50), uniform(2, 10)
    wave = uniform(0, 7)
    outline = choice([
        [(x, 10), (x + reach, 10 + drop / 2), (x, 10 + drop)],
        [(x, 10), (x + reach, 10 + drop / 2), (x, 10 + drop)],
        [(x, 10), (x + reach, 10 + drop * uniform(0.5, 1)), (x, 10 + drop)],
        [(x, 10), (x + reach / 2, 10), (x + reach / 2, 10 + wave), (x + reach, 10 + wave), (x + reach, 10 + drop + wave), (x + reach / 2, 10 + drop + wave), (x + reach / 2, 10 + drop), (x, 10 + drop)],
        [(x, 10), (x + reach, 10), (x + reach * uniform(0.65, 1), 10 + drop / 2), (x + reach, 10 + drop), (x, 10 + drop)],
    ])
    pen = ImageDraw.Draw(cloth)
    pen.line(outline + outline[:1], 255, 6) if chance(0.08) else pen.polygon(outline, 255)
    pen, foot = ImageDraw.Draw(pole), uniform(max(62, 22 + drop), 90)
    pen.rectangle((x - thick, choice([6, 10, 10 + drop]), x, foot), 255)
    if chance(0.55):
        half, rise = uniform(10, 36), uniform(5, 14)
        pen.rectangle((x - half, foot - rise, x + half * uniform(0.7, 1), foot), 255)
        if chance(0.6):
            pen.polygon([(x - half * 0.8, foot - rise), (x - thick / 2, foot - rise * 2.2), (x + half * 0.7, foot - rise)], 255)
    turn, mirrored = choice([0, 0, 0, uniform(-25, 25)]), chance(0.5)
    masks = [(ImageOps.mirror(it) if mirrored else it).rotate(turn) for it in (cloth, pole)]
    box = ImageChops.lighter(*masks).getbbox()
    return [it.crop(box) for it in masks]


def mine_mask():
    mask = Image.new("L", (100, 100))
    pen, radius, spikes = ImageDraw.Draw(mask), uniform(24, 40), choice([0, 4, 6, 8, 8, 8, 12])
    pen.ellipse((50 - radius, 50 - radius, 50 + radius, 50 + radius), 255)
    thick, lengths = randint(4, 14), [uniform(radius + 4, 49), uniform(radius + 2, 49)]
    for spike in range(spikes):
        angle, length = spike * math.tau / spikes, lengths[spike % 2]
        pen.line((50, 50, 50 + length * math.cos(angle), 50 + length * math.sin(angle)), 255, thick)
    if not spikes and chance(0.5):
        pen.line((50, 50, choice([15, 50, 85]), 8), 255, thick)
    if chance(0.6):
        x, size = choice([50, 40, 38]), uniform(3, 10)
        pen.ellipse((x - size, x - size, x + size, x + size), 0)
    return mask.crop(mask.getbbox())


def cross_mask():
    mask, thick = Image.new("L", (60, 60)), randint(5, 13)
    for line in ((3, 3, 57, 57), (3, 57, 57, 3)):
        ImageDraw.Draw(mask).line(line, 255, thick)
    return mask


def junk_mask():
    if chance(0.6):
        letters = "AaCcDdEeGHhKkMmNnRrUuVvWwy%&:=<>+"
        return text_mask("".join(random.choices(letters + "0123456789" * 3, k=randint(2, 4))) if chance(0.7) else choice(letters))
    mask = Image.new("L", (60, 60))
    pen = ImageDraw.Draw(mask)
    for _ in range(randint(2, 4)):
        (left, right), (top, bottom) = sorted(random.sample(range(60), 2)), sorted(random.sample(range(60), 2))
        choice([pen.line, pen.rectangle, pen.ellipse])((left, top, right, bottom), choice([255, 255, 120]), width=randint(2, 7))
    return mask


@cache
def shapes(name, number):
    """Drawing a shape is slow, so each is used many times."""
    if name == "flag":
        return flag_masks()
    makers = {"mine": mine_mask, "cross": cross_mask, "other": junk_mask}
    mask = makers[name]() if name in makers else stroke_mask(name) if name in STROKES and chance(0.4) else text_mask(name)
    if name != "other" and chance(0.2):
        # As pixel art.
        rows = randint(8, 14)
        small = mask.resize((max(1, round(rows * mask.width / mask.height)), rows), Image.BOX)
        if small.getextrema()[1] > 200 and np.mean(small) > 85:
            mask = small.point(lambda it: 255 * (it > 110)).resize(mask.size, Image.NEAREST)
    return [mask]


def stamp(image, name, inks, height, centre):
    masks = shapes(name, randint(0, 1500))
    width = height * masks[0].width / masks[0].height * uniform(0.85, choice([1.1, 1.2, 1.6]))
    size = (max(2, round(width if name == "other" else min(width, 0.86 * CELL))), round(height))
    corner = [round(at - side / 2) for at, side in zip(centre, size)]
    masks = [it.resize(size, Image.BILINEAR) for it in masks]
    if chance(0.08):
        for mask in masks:
            image.paste(choice([(0, 0, 0), (255, 255, 255)]), (corner[0] + randint(1, 2), corner[1] + randint(1, 2)), mask)
    elif chance(0.07):
        # An outline.
        edge, thick = choice([(0, 0, 0), (255, 255, 255), colour()]), randint(1, 3)
        for mask in masks:
            for x, y in np.ndindex(3, 3):
                image.paste(edge, (corner[0] + (x - 1) * thick, corner[1] + (y - 1) * thick), mask)
    for mask, ink in reversed(list(zip(masks, inks))):
        image.paste(ink, tuple(corner), mask)


def tiles(ground):
    """A cell amid its neighbours."""
    gap = choice([shade(ground, choice([-1, 1]) * uniform(5, 90)), colour()])
    image = Image.new("RGB", (SIDE, SIDE), gap)
    pen, inset, radius = ImageDraw.Draw(image), choice([0, 0, 1, 1, 2, 3, 5]), choice([0, 0, 0, 4, 8, 12, 24 * chance(0.3)])
    # The reader zooms in on small digits, and so sees less of the border.
    size, bevel = choice([CELL, CELL, CELL, uniform(CELL, 1.6 * CELL)]), choice([0, 0, 2, 4, 6])
    others = [ground, shade(ground, uniform(-25, 25)), colour()]
    for row, col in np.ndindex(3, 3):
        left, top = (SIDE / 2 + (it - 1.5) * size for it in (col, row))
        right, bottom = left + size - 1 - inset * 0.8, top + size - 1 - inset * 0.8
        left, top = left + inset * 0.8, top + inset * 0.8
        fill = ground if (row, col) == (1, 1) else choice(others)
        pen.rounded_rectangle([round(it) for it in (left, top, right, bottom)], min(radius, int(right - left) // 2 - 2), fill)
        if bevel and chance(0.6):
            light, dark = shade(fill, uniform(15, 70)), shade(fill, -uniform(15, 70))
            pen.polygon([(left, bottom), (left, top), (right, top), (right - bevel, top + bevel), (left + bevel, top + bevel), (left + bevel, bottom - bevel)], light)
            pen.polygon([(left, bottom), (right, bottom), (right, top), (right - bevel, top + bevel), (right - bevel, bottom - bevel), (left + bevel, bottom - bevel)], dark)
    if chance(0.15):
        # Thin lines, which may be dotted, and need not lie evenly around the glyph.
        ink, dot, shift = choice([(0, 0, 0), shade(ground, -70), colour()]), choice([3, SIDE]), uniform(0, 3)
        for line in (SIDE / 2 + it * size + shift for it in (-0.5, 0.5)):
            for start in range(0, SIDE, 2 * dot):
                pen.rectangle((line - 1, start, line + 1, start + dot), ink)
                pen.rectangle((start, line - 1, start + dot, line + 1), ink)
    if chance(0.35):
        # A gloss, a gradient or a texture.
        grain = choice([2, 2, 3, 8, 20])
        texture = Image.fromarray(np.random.normal(0, uniform(2, 24 if grain < 4 else 9), (grain, grain)).astype("f4"))
        pixels = np.asarray(image) + np.asarray(texture.resize((SIDE, SIDE), Image.BICUBIC))[..., None]
        image = Image.fromarray(pixels.clip(0, 255).astype("u1"))
    elif chance(0.08):
        # Dithering, or fine stripes.
        rows, cols = (np.indices((SIDE, SIDE)) / uniform(2, 3.5)).astype(int)
        pattern = choice([rows + cols, rows + cols, rows, (rows + cols) // 2]) % 2 - 0.5
        pixels = np.asarray(image) + pattern[..., None] * choice([uniform(10, 50), uniform(10, 160)])
        image = Image.fromarray(pixels.clip(0, 255).astype("u1"))
    return image


def draw(name):
    """A patch as the reader would cut it from a screenshot."""
    ground = colour()
    image, ink = tiles(ground), ink_on(ground)
    centre = [SIDE / 2 + random.gauss(0, 1.8) for _ in "xy"]
    height = CELL * choice([uniform(0.34, 0.75), uniform(0.4, 0.88)])
    red = (randint(170, 255), randint(0, 70), randint(0, 60))
    red = red if max(abs(a - b) for a, b in zip(red, ground)) > 70 else ink
    if name in EMOJI and chance(0.15):
        stamp_emoji(image, name, CELL * uniform(0.4, 0.88), centre)
    elif name in LETTERS and chance(0.06):
        stamp(image, choice(LETTERS[name]), [choice([ink, red])], height, centre)
    elif name == "flag" or name == "crossed" and chance(0.3):
        stamp(image, "flag", choice([[ink, ink], [red, red], [red, ink_on(ground)], [red, (0, 0, 0) if max(ground) > 70 else ink]]), choice([height, height, CELL * uniform(0.6, 0.92)]), centre)
    elif name == "mine" or name == "crossed" and chance(0.7):
        stamp(image, "mine", [ink], max(height, CELL * uniform(0.4, 0.92)), centre)
        if chance(0.25):
            # A core or a glint in another colour.
            size, middle = uniform(2, 7), [it - choice([0, 0, 4]) for it in centre]
            ImageDraw.Draw(image).ellipse([it + side * size for side in (-1, 1) for it in middle], choice([colour(), (255, 255, 255)]))
    elif name == "other" and chance(0.45):
        # A lattice that is out of step, or the edge of something.
        angle, far = uniform(0, math.tau), CELL * uniform(0.38, 0.55)
        shift = [far * it / max(abs(math.cos(angle)), abs(math.sin(angle))) for it in (math.cos(angle), math.sin(angle))]
        for row, col in np.ndindex(3, 3):
            if (row, col) == (1, 1) or chance(0.7):
                stamp(image, choice("1234"), [ink], max(height, CELL / 2), [centre[0] + shift[0] + (col - 1) * CELL, centre[1] + shift[1] + (row - 1) * CELL])
        if chance(0.4):
            at = MARGIN + CELL * uniform(0.3, 0.65)
            image = tiles(ground)
            ImageDraw.Draw(image).rectangle(choice([(-9, at, 99, at + choice([2, 5, 99])), (at, -9, at + choice([2, 5, 99]), 99)]), ink)
    elif name == "other":
        stamp(image, name, [ink], CELL * uniform(0.25, 0.8), [it + random.gauss(0, 3) for it in centre])
    elif name not in ("blank", "crossed"):
        stamp(image, name, [ink], height, centre)
    if name == "crossed":
        stamp(image, "cross", [red], CELL * uniform(0.5, 0.9), centre)
    return damage(image, max(12, 7 * CELL / height))


def damage(image, least_cell):
    """Shows it at some size, blurs and compresses it, and cuts the cell out not quite exactly."""
    side = round(choice([uniform(least_cell, 26), uniform(least_cell, CELL)]) * SIDE / CELL)
    image = image.resize((side, side), choice([Image.BOX, Image.BILINEAR, Image.LANCZOS]))
    if chance(0.15):
        image = image.filter(ImageFilter.GaussianBlur(uniform(0.3, side / 45)))
    if chance(0.4):
        file = io.BytesIO()
        image.save(file, "JPEG", quality=randint(35, 92))
        image = Image.open(file)
    middle = [side * (0.5 + uniform(-0.055, 0.055)) for _ in "xy"]
    half = side * CELL / SIDE / 2 * uniform(0.94, 1.06)
    box = (middle[0] - half, middle[1] - half, middle[0] + half, middle[1] + half)
    return np.asarray(image.resize((PATCH, PATCH), Image.BILINEAR, box))


def draw_many(seed, count):
    """Patches, and the index of each one's class."""
    random.seed(seed)
    np.random.seed(seed)
    labels = random.choices(range(len(CLASSES)), SHARES, k=count)
    return np.stack([draw(CLASSES[label]) for label in labels]), np.array(labels)
