"""The fixed-against-random t-test.

One group of traces has a fixed password, and the other random ones. The card sends the same
encrypted nonce to both, so all that differs is secret: the hash, the key, the rounds and s.
"""

import ctypes
import random
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

from generator import curves
from tools import BUILD

from .tracer import Tracer, library

FALSE_ALARM = 1e-5  # For a whole trace. With one point, this gives the usual threshold of 4.4.
MRZ, CAN, INTEGRATED = 1, 2, 0x10
ORDERS = {13: curves.BRAINPOOL.n, 16: curves.BRAINPOOL_384.n}


@dataclass(frozen=True)
class Case:
    name: str
    cipher: int
    nonce_length: int = 16
    curve: int = 13
    password: int = CAN

    @property
    def scalar_bytes(self) -> int:
        return ORDERS[self.curve].bit_length() // 8


CASES = (
    Case("AES-128", 2),
    Case("AES-192, an MRZ", 3, password=MRZ),
    Case("AES-256, brainpoolP384r1, a nonce of two blocks", 4, 32, curve=16),
    Case("3DES", 1, 8),
    Case("AES-128, Integrated Mapping", 2 | INTEGRATED),
)


@dataclass(frozen=True)
class Outcome:
    t: Sequence[float]  # Absolute, at each point.
    points: int  # Those that are not constant.
    worst: float
    worst_place: str

    @property
    def threshold(self) -> float:
        """Each point gets an equal part of the chance of a false alarm."""
        return -NormalDist().inv_cdf(FALSE_ALARM / 2 / self.points)

    @property
    def leaks(self) -> bool:
        return self.worst > self.threshold


class Target:
    """leakage/target.c, linked with the masked library or the plain one."""

    def __init__(self, build: str, case: Case) -> None:
        self.case = case
        self.tracer = Tracer(BUILD / f"leakage-{build}-{8 * case.scalar_bytes}.elf")
        self.context, self.inputs, self.result = (
            self.tracer.buffer(bytes(size)) for size in (2304, 200, 48)
        )

    def prepare(self, password: bytes, encrypted_nonce: bytes, randomness: bytes) -> None:
        case, size = self.case, len(encrypted_nonce)
        answer = bytes([0x7C, size + 2, 0x80, size]) + encrypted_nonce + b"\x90\x00"
        header = bytes([case.curve, case.cipher, case.password, len(password), len(answer)])
        self.tracer.write(self.inputs, header + password.ljust(24) + answer.ljust(38) + randomness)
        if (status := self.tracer.trace("target_prepare", self.context, self.inputs)[0]) != 1:
            raise RuntimeError(f"the handshake did not reach the nonce: status {status}")

    def trace(self) -> bytes:
        status, samples = self.tracer.trace("target_run", self.context, self.result)
        if status != 1:
            raise RuntimeError(f"the nonce was not decrypted: status {status}")
        return samples


def assess(build: str, case: Case, traces: int, seed: int = 1, fresh_masks: bool = True) -> Outcome:
    rng, target, model = random.Random(seed), Target(build, case), library()
    digits = 24 if case.password == MRZ else 6

    def draw_password() -> bytes:
        return str(rng.randrange(10**digits)).zfill(digits).encode()

    def draw_scalar() -> bytes:
        return rng.randrange(1, ORDERS[case.curve]).to_bytes(case.scalar_bytes)

    fixed, nonce, stale = draw_password(), rng.randbytes(case.nonce_length), rng.randbytes(32)

    def prepare(group: int) -> None:
        first = rng.randbytes(16) if case.cipher & INTEGRATED else draw_scalar()
        randomness = first + draw_scalar() + (rng.randbytes(32) if fresh_masks else stale)
        target.prepare(draw_password() if group else fixed, nonce, randomness)

    prepare(0)
    count = len(target.trace())
    moments = [(ctypes.c_uint32 * (2 * count))() for _ in range(2)]
    for group in rng.sample([0, 1] * (traces // 2), traces // 2 * 2):
        prepare(group)
        if len(samples := target.trace()) != count:
            raise RuntimeError("the traces differ in length")
        model.welch_add(moments[group], samples, ctypes.c_size_t(count))
    found = (ctypes.c_float * count)()
    points = model.welch_test(found, *moments, ctypes.c_size_t(count), ctypes.c_double(traces // 2))
    t = list(found)
    prepare(0)
    place = target.tracer.locate(t.index(max(t)), "target_run", target.context, target.result)
    return Outcome(t, points, max(t), place)
