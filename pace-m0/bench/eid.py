"""What the eID handshake costs."""

from collections.abc import Iterator

from tools import BUILD, eid_bench, vectors
from tools.emulator import Call, Emulator

from .table import Row, routines, time_and_energy


def handshake(emulator: Emulator, vector_name: str) -> Call:
    vector = vectors.read(vectors.OWN / f"{vector_name}.properties")
    call, keys = eid_bench.run(emulator, vector)
    if call.result != 0 or keys != vector["k_enc"] + vector["k_mac"]:
        raise RuntimeError(f"the handshake of {vector_name} failed with status {call.result}")
    return call


def rows() -> Iterator[Row]:
    subject = "brainpoolP256r1, AES-128"
    emulator = Emulator(BUILD / "bench.elf")
    call = handshake(emulator, "ecdh-gm-brainpoolp256r1-aes128-chat")
    yield Row(subject, "handshake", call.cycles, "cycles")
    yield from time_and_energy(subject, call.cycles)
    yield Row(subject, "longest step", call.longest_step, "cycles", f"of {call.steps} steps")
    yield Row(subject, "stack", call.step_stack, "B", "of the library")
    yield Row(subject, "RAM", call.stack, "B", "that stack, both contexts and the caller's buffer")
    for build, note in (("small", "the whole API, this suite alone"), ("full", "all six suites")):
        size = Emulator(BUILD / f"eid-{build}.elf").flash_bytes
        yield Row(subject, f"flash, {build} build", size, "B", note)
    yield from routines(f"{subject}, by routine", emulator, 14)

    subject = "P-256, AES-128"
    call = handshake(Emulator(BUILD / "bench-12-2.elf"), "ecdh-gm-p256-aes128-nonce-above-order")
    yield Row(subject, "handshake", call.cycles, "cycles")
    yield from time_and_energy(subject, call.cycles)
