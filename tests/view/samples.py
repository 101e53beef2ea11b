"""Measuring a sound."""

FULL_SCALE = 32_768


def peak(samples):
    return max(max(samples), -min(samples)) / FULL_SCALE
