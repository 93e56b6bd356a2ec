"""Fits the solver's outlook to samples of its own games. Run it through scripts/train.

A sample's result is modelled as its coin flips' survival times the network's output. After two
rounds the target is mostly the estimate for the game's next sample (TD(0.3)), which has far less
noise than the game's end.
"""

import sys

import numpy as np

FEATURES, HIDDEN = 24, 32
ROUNDS, BATCH, RATE, DECAY, LAMBDA = 12, 512, 0.006, 3e-6, 0.3

output, *files = sys.argv[1:]
rows = np.concatenate([np.fromfile(file, "<f4").reshape(-1, FEATURES + 3) for file in files])
raw, (flips, results, is_last) = rows[:, :FEATURES], rows[:, FEATURES:].T

# Many features move together, and train slowly unless they are whitened.
mean, spread = raw.mean(0), raw.std(0) + 1e-6
variances, axes = np.linalg.eigh(np.corrcoef(raw.T))
whiten = (axes / np.sqrt(variances + 0.05) / spread[:, None]).astype("f4")
inputs = (raw - mean) @ whiten

dice = np.random.default_rng(0)
shapes = [(FEATURES, 0), (1, 0), ((FEATURES, HIDDEN), 0.15), (HIDDEN, 0.3), (HIDDEN, 0.1)]
weights = [(dice.normal(size=shape) * scale).astype("f4") for shape, scale in shapes]
linear, bias, hidden, hidden_bias, mix = weights


def forward(x):
    sums = x @ hidden + hidden_bias
    damping = 1 / (1 + abs(sums))
    units = sums * damping
    return 1 / (1 + np.exp(-(x @ linear + bias + units @ mix))), units, damping


def bootstrapped():
    following = np.roll(flips * forward(inputs)[0], -1)
    survival, targets = results / np.roll(results, -1), results
    for _ in range(8):
        onward = (1 - LAMBDA) * following + LAMBDA * np.roll(targets, -1)
        targets = np.where(is_last > 0, results, survival * onward)
    return targets


# Runs of samples are held out, since those of one game go together.
held_out = np.arange(len(rows)) // 500 % 10 == 0
order = np.flatnonzero(~held_out)
batches = len(order) // BATCH
moments = [(np.zeros_like(it), np.zeros_like(it)) for it in weights]
for turn in range(ROUNDS):
    targets = results if turn < 2 else bootstrapped()
    dice.shuffle(order)
    for step, batch in enumerate(order[: batches * BATCH].reshape(-1, BATCH), turn * batches + 1):
        x = inputs[batch]
        value, units, damping = forward(x)
        error = (flips[batch] * value - targets[batch]) / BATCH
        inner = np.outer(error, mix) * damping**2
        slopes = [
            x.T @ error,
            error.sum(keepdims=True),
            x.T @ inner + DECAY * hidden,
            inner.sum(0),
            units.T @ error + DECAY * mix,
        ]
        rate = RATE * (1 - step / (ROUNDS * batches)) + 1e-5
        for weight, (drift, square), slope in zip(weights, moments, slopes):  # Adam
            drift += 0.1 * (slope - drift)
            square += 0.01 * (slope**2 - square)
            weight -= rate * drift / (np.sqrt(square / (1 - 0.99**step)) + 1e-8)

squares = (flips * forward(inputs)[0] - results) ** 2
print(f"{len(rows)} samples; mean squared error {squares[order].mean():.5f}", end=", ")
print(f"held out {squares[held_out].mean():.5f}")

on_raw = (whiten @ np.column_stack([linear, hidden])).T
biases = np.concatenate([bias, hidden_bias]) - on_raw @ mean
np.savetxt(output, np.column_stack([on_raw, biases, np.concatenate([[1], mix])]), "%.6g")
