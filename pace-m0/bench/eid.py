"""What the eID handshake costs."""

from collections.abc import Iterator

from tools import BUILD, eid_bench, vectors
from tools.emulator import Call, Emulator
from tools.suite_bench import Session
from tools.vectors import Vector

from .table import Row, routines, time_and_energy

OTHER_SUITES = {
    "P-256, AES-128": "ecdh-gm-p256-aes128",
    "brainpoolP256r1, 3DES": "ecdh-gm-brainpoolp256r1-3des",
    "brainpoolP256r1, AES-128, Integrated Mapping": "ecdh-im-brainpoolp256r1-aes128",
    "brainpoolP384r1, AES-256": "ecdh-gm-brainpoolp384r1-aes256",
    "brainpoolP384r1, AES-256, Integrated Mapping": "ecdh-im-brainpoolp384r1-aes256",
    "P-384, AES-256": "ecdh-gm-p384-aes256",
    "BAC": "bac-3des",
}
PROFILED = "brainpoolP384r1, AES-256"


def read(name: str) -> Vector:
    return vectors.read(vectors.OWN / f"{name}.properties")


def succeeded(call: Call) -> Call:
    if call.result != 0:
        raise RuntimeError(f"a handshake failed with status {call.result}")
    return call


def handshake(emulator: Emulator, vector_name: str) -> Call:
    vector = read(vector_name)
    call, keys = eid_bench.run(emulator, vector)
    if call.result != 0 or keys != vector["k_enc"] + vector["k_mac"]:
        raise RuntimeError(f"the handshake of {vector_name} failed with status {call.result}")
    return call


def first_suite() -> Iterator[Row]:
    subject, name = "brainpoolP256r1, AES-128", "ecdh-gm-brainpoolp256r1-aes128-chat"
    emulator = Emulator(BUILD / "bench.elf")
    call = handshake(emulator, name)
    yield Row(subject, "handshake", call.cycles, "cycles")
    yield from time_and_energy(subject, call.cycles)
    prepared = Session(read(name), "small")
    yield Row(subject, "before the tap", succeeded(prepared.prepare()).cycles, "cycles", "prepared")
    yield Row(
        subject, "after the tap", succeeded(prepared.handshake()).cycles, "cycles", "prepared"
    )
    yield Row(subject, "longest step", call.longest_step, "cycles", f"of {call.steps} steps")
    yield Row(subject, "stack", call.step_stack, "B", "of the library")
    yield Row(subject, "RAM", call.stack, "B", "that stack, both contexts and the caller's buffer")
    for build, program, note in (
        ("small", "eid-small", "the calls of pace_handshake and pace_channel, this suite alone"),
        ("full", "eid-full", "the same calls, every suite on 256 bits"),
        ("whole", "suites-full", "every suite, BAC and working ahead, and their driver"),
    ):
        size = Emulator(BUILD / f"{program}.elf").flash_bytes
        yield Row(subject, f"flash, {build} build", size, "B", note)
    yield from routines(f"{subject}, by routine", emulator, 14)


def rows() -> Iterator[Row]:
    yield from first_suite()
    for subject, name in OTHER_SUITES.items():
        session = Session(read(name))
        call = succeeded(session.handshake())
        yield Row(subject, "handshake", call.cycles, "cycles")
        yield from time_and_energy(subject, call.cycles)
        yield Row(subject, "longest step", call.longest_step, "cycles", f"of {call.steps} steps")
        yield Row(subject, "stack", call.step_stack, "B", "of the library")
        if subject == PROFILED:
            yield from routines(f"{subject}, by routine", session.emulator, 8)
