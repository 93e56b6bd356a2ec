"""Trains the network that tells what a cell of a screenshot shows. Run it through scripts/train-picture.

    train_picture.py WEIGHTS [CELLS] [EPOCHS]

For each layer, WEIGHTS gets a scale and then a bias for each output, as little-endian floats, and
then the weights as signed bytes, by input and then by output. `network.rs` has the same layers.
"""

import sys
from multiprocessing import Pool

import numpy as np
from draw_cells import CLASSES, PATCH, draw_many

CHANNELS = [3, 24, 40, 64]
HIDDEN = 160
BATCH = 128
CHUNK = 2000
DOUBT = 0.02
rng = np.random.default_rng(1)


def features(patches, floors):
    """As `Patch::features`: how each pixel differs from the cell's ground, beside the cell's contrast."""
    pixels = patches.astype("f4")
    inner = pixels[:, 2:-2, 2:-2].reshape(len(pixels), -1, 3)
    apart = pixels - np.sort(inner, axis=1)[:, inner.shape[1] // 2, None, None]
    red, green, blue = np.moveaxis(apart, 3, 0)
    distance = np.maximum(np.maximum(abs(red), abs(green)), abs(blue))
    contrast = np.sort(distance[:, 4:-4, 4:-4].reshape(len(pixels), -1), axis=1)[:, -4]
    channels = np.stack([distance, (red + green + blue) / 3, red - (green + blue) / 2], axis=3)
    return (channels / np.maximum(contrast, floors)[:, None, None, None]).clip(-1.5, 1.5)


def prepare(seed):
    patches, labels = draw_many(seed, CHUNK)
    # The reader damps marks that are much fainter than the board's digits.
    floors = np.random.uniform(20, 70, CHUNK).astype("f4")
    return (features(patches, floors) * 84).round().astype("i1"), labels


def windows(x):
    """Each 3×3 window at a stride of 2, with zeros above and to the left."""
    count, side, _, channels = x.shape
    padded = np.pad(x, ((0, 0), (1, 0), (1, 0), (0, 0)))
    view = np.lib.stride_tricks.sliding_window_view(padded, (3, 3, channels), (1, 2, 3))
    return view[:, ::2, ::2].reshape(count * (side // 2) ** 2, -1)


def unwindow(slopes, shape):
    count, side, _, channels = shape
    slopes = slopes.reshape(count, side // 2, side // 2, 3, 3, channels)
    padded = np.zeros((count, side + 1, side + 1, channels), "f4")
    for row, col in np.ndindex(3, 3):
        padded[:, row : row + side : 2, col : col + side : 2] += slopes[:, :, :, row, col]
    return padded[:, 1:, 1:]


def forward(layers, x):
    """The scores, and what going back through each layer needs."""
    count, trail = len(x), []
    for index, (weights, bias) in enumerate(layers):
        is_convolution = index < len(CHANNELS) - 1
        inputs = windows(x) if is_convolution else x.reshape(count, -1)
        y = inputs @ weights + bias
        y = np.maximum(y, 0) if index < len(layers) - 1 else y
        trail.append((x.shape, inputs, y))
        x = y.reshape(count, x.shape[1] // 2, x.shape[1] // 2, -1) if is_convolution else y
    return x, trail


def gradients(layers, x, labels):
    scores, trail = forward(layers, x)
    chances = np.exp(scores - scores.max(axis=1, keepdims=True))
    slope = chances / chances.sum(axis=1, keepdims=True)
    # Aiming a little short of certainty keeps it from being sure of what it has never seen.
    slope -= DOUBT / len(CLASSES)
    slope[np.arange(len(x)), labels] -= 1 - DOUBT
    found = []
    for index, (shape, inputs, y) in reversed(list(enumerate(trail))):
        slope = slope.reshape(y.shape) * (y > 0) if index < len(layers) - 1 else slope / len(x)
        found[:0] = [inputs.T @ slope, slope.sum(axis=0)]
        if index > 0:
            slope = slope @ layers[index][0].T
            slope = unwindow(slope, shape) if index < len(CHANNELS) - 1 else slope
    return found


def train(cells, labels, epochs):
    sizes = [(9 * a, b) for a, b in zip(CHANNELS, CHANNELS[1:])]
    sizes += [((PATCH // 8) ** 2 * CHANNELS[-1], HIDDEN), (HIDDEN, len(CLASSES))]
    layers = [(rng.normal(0, (2 / a) ** 0.5, (a, b)).astype("f4"), np.zeros(b, "f4")) for a, b in sizes]
    values = [it for layer in layers for it in layer]
    means, squares = ([np.zeros_like(it) for it in values] for _ in range(2))
    batches = [it for _ in range(epochs) for it in np.array_split(rng.permutation(len(cells)), len(cells) // BATCH)]
    # Adam, with weight decay and a rate that rises briefly and then falls to nothing.
    for step, batch in enumerate(batches, 1):
        rate = 0.003 * min(step / 300, 1) * (1 - step / len(batches))
        slopes = gradients(layers, cells[batch] * np.float32(1 / 84), labels[batch])
        for value, slope, mean, square in zip(values, slopes, means, squares):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            value -= rate * (mean / (np.sqrt(square) + 1e-6) + 0.03 * value)
    return layers


def main(path, count=300_000, epochs=8):
    with Pool() as pool:
        chunks = pool.map(prepare, range(1 + int(count) // CHUNK), chunksize=1)
    (test_cells, test_labels), chunks = chunks[0], chunks[1:]
    layers = train(*(np.concatenate(it) for it in zip(*chunks)), int(epochs))
    rounded = []
    with open(path, "wb") as file:
        for weights, bias in layers:
            scale = abs(weights).max() / 127
            whole = (weights / scale).round().astype("i1")
            file.write(np.array([scale, *bias], "<f4").tobytes() + whole.tobytes())
            rounded.append((whole * np.float32(scale), bias))
    right = forward(rounded, test_cells * np.float32(1 / 84))[0].argmax(axis=1) == test_labels
    print(f"{right.mean():.1%} of {len(right)} cells that it has not seen are right:")
    print(*(f"{name} {right[test_labels == index].mean():.0%}" for index, name in enumerate(CLASSES)), sep=", ")


if __name__ == "__main__":
    main(*sys.argv[1:])
