"""Prints the milliseconds that ms_toollib takes to read a picture, once it is decoded.

It looks for its network in the working folder.
"""

import sys
import time

import ms_toollib
from PIL import Image

image = Image.open(sys.argv[1]).convert("RGBA")
pixels = list(image.tobytes("raw", "BGRA"))
start = time.perf_counter()
try:
    ms_toollib.obr_board(pixels, image.height, image.width)
finally:
    print(1000 * (time.perf_counter() - start))
