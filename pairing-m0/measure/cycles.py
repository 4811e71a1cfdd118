"""Runs the library on the emulator. A figure counts only if the result is that of the vectors."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from codegen.curves import BN254, Curve
from rig.library import Library
from rig.targets import Argument, Emulated, Source
from rig.vectors import OWN, Vectors

NOISE = Random(0).randbytes(400)


@dataclass(frozen=True)
class Cost:
    cycles: int
    stack: int


def require(is_right: bool, what: str) -> None:
    if not is_right:
        raise RuntimeError(f"{what} gave a wrong result")


def last_cost(target: Emulated) -> Cost:
    return Cost(target.last.cycles, target.last.stack)


def pairing(back_end: str, curve: Curve) -> tuple[Cost, int]:
    """Of bench/bench_pairing.c, with the flash of a program that holds nothing else."""
    target, vectors = Emulated(back_end, curve.name), Vectors(OWN, curve)
    e = bytearray(48 * curve.words)
    status = target.run(f"bench_{curve.name}", e, vectors["pairing.0.P"], vectors["pairing.0.Q"])
    require(status == 0 and e == vectors["pairing.0.e"], f"{curve.name}'s pairing")
    return last_cost(target), target.flash_bytes


def group_operations(back_end: str, curve: Curve) -> Iterator[tuple[str, Cost]]:
    target, vectors = Emulated(back_end), Vectors(OWN, curve)
    library = Library(target, curve)

    def timed(function: str, expected: str, *inputs: Argument) -> tuple[str, Cost]:
        result = library.result(function, *inputs)
        cost = last_cost(target)
        require(library.encode(function[:2], result) == vectors[expected], function)
        return function, cost

    for group, combine, repeat in (
        ("g1", "add", "multiply"),
        ("g2", "add", "multiply"),
        ("gt", "multiply", "power"),
    ):
        base = library.decode(group, vectors[f"mul.1.{group}"])
        yield f"{group}_decode", last_cost(target)
        yield timed(f"{group}_{combine}", f"mul.2.{group}", base, base)
        yield timed(f"{group}_{repeat}", f"mul.9.{group}", base, vectors["mul.9.k"], Source(NOISE))


def kem(back_end: str) -> Iterator[tuple[str, Cost]]:
    target, vectors = Emulated(back_end), Vectors(OWN, BN254)

    def timed(function: str, draws: str, *arguments: Argument) -> tuple[str, Cost]:
        source = Source(b"".join(vectors[f"kem.{name}"] for name in draws.split()) + NOISE)
        require(target.run(function, *arguments, source) == 0, function)
        return function, last_cost(target)

    parameters, master, key = bytearray(512), bytearray(384), bytearray(256)
    sent, secret, identity = bytearray(512), bytearray(384), vectors["kem.id"]
    yield timed("kem_set_up", "alpha beta gamma", parameters, master)
    yield timed("kem_extract", "rho", key, master, identity)
    yield timed("kem_encapsulate", "s", sent, parameters, identity)
    decapsulation = timed("kem_decapsulate", "", secret, key, sent[:128])
    require(sent[128:] == secret == vectors["kem.key"], "the KEM")
    yield decapsulation
