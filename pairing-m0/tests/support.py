"""The libraries under test, and the vectors for them."""

import atexit
import os
import unittest
from functools import cache
from random import Random

from codegen.curves import BN158, CURVES
from rig.library import Library
from rig.targets import BACK_ENDS, Emulated, Host, Source
from rig.vectors import OWN, SHARED, Vectors

ALL = bool(os.environ.get("ALL"))

E_ARGUMENT, E_RANDOM, E_UNREDUCED, E_NOT_ON_CURVE, E_NOT_IN_GROUP = range(-1, -6, -1)
GROUPS = ("g1", "g2", "gt")
TIMES_SCALAR = {"g1": "g1_multiply", "g2": "g2_multiply", "gt": "gt_power"}
COMBINE = {"g1": "g1_add", "g2": "g2_add", "gt": "gt_multiply"}
INVERT = {"g1": "g1_negate", "g2": "g2_negate", "gt": "gt_invert"}


@cache
def host():
    target = Host()
    atexit.register(target.close)
    return target


@cache
def emulated(back_end):
    return Emulated(back_end)


def on_host():
    return [Library(host(), curve) for curve in CURVES]


def on_emulator(curves=CURVES):
    return [Library(emulated(back_end), curve) for back_end in BACK_ENDS for curve in curves]


def everywhere():
    return on_host() + on_emulator()


def quickly_everywhere():
    """The curves share all their C, and emulating the smaller takes a third of the time."""
    return on_host() + on_emulator(CURVES if ALL else [BN158])


@cache
def own(curve):
    return Vectors(OWN, curve)


def shared(curve):
    if not SHARED.is_dir():
        raise unittest.SkipTest(f"{SHARED} is missing")
    return Vectors(SHARED, curve)


def source(seed=0, start=b""):
    return Source(start + Random(seed).randbytes(400))


def one(library):
    size = 4 * library.curve.words
    return (1).to_bytes(size) + bytes(11 * size)


def generators(library):
    vectors = own(library.curve)
    return {"g1": vectors["g1"], "g2": vectors["g2"], "gt": vectors["mul.1.gt"]}
