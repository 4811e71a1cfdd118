"""Runs bench_pace under the cycle counter."""

from collections.abc import Sequence

from . import vectors
from .emulator import Call, Emulator
from .vectors import Vector


def framed(responses: Sequence[bytes]) -> bytes:
    return b"".join(bytes([len(response)]) + response for response in responses)


def inputs(vector: Vector) -> list[bytes]:
    """The vector's password must have six digits."""
    return [vector["password"], vectors.random_bytes(vector), framed(vectors.responses(vector))]


def run(emulator: Emulator, vector: Vector) -> tuple[Call, bytes]:
    """Returns the call, and K_enc followed by K_mac."""
    length = 2 * len(vector["k_enc"])
    keys = emulator.buffer(bytes(length))
    call = emulator.call("bench_pace", *map(emulator.buffer, inputs(vector)), keys)
    return call, emulator.read(keys, length)
