"""The rows of `benchmarks/run m4`. The paper is Haase and Labrique's on AuCPace (TCHES 2019)."""

from collections.abc import Iterator

from curve25519.bench.report import login
from tools import M4
from tools.emulator import Emulator
from tools.suite_bench import Session

from .eid import OTHER_SUITES, handshake, read, succeeded
from .table import Row, routines

HERTZ = 64e6

# Each routine's name, and what others have published or have on this counter.
FIELD_ROUTINES = {
    "field product": ("x25519_multiply", "the paper: 220", "Lenngren: 163"),
    "field square": ("x25519_square", "the paper: 153", "Lenngren: 107"),
}


def cycles_of(routine: str) -> int:
    """With its return, which the counter leaves out of an outermost call."""
    emulator = Emulator(M4 / "bench.elf")
    element = emulator.buffer(bytes(32))
    return emulator.call(routine, element, element, element).cycles + 2


def x25519_rows() -> Iterator[Row]:
    subject, emulator = "X25519", Emulator(M4 / "only-x25519.elf")
    scalar = emulator.buffer(bytes(range(32)))
    call = emulator.call("bench_x25519", emulator.buffer(bytes(32)), scalar, scalar)
    others = "the paper: 609,779 on a board; Lenngren: 537,319"
    yield Row(subject, "multiplication", call.cycles, "cycles", others)
    for measure, (routine, paper, lenngren) in FIELD_ROUTINES.items():
        yield Row(subject, f"{measure}, from C", cycles_of(f"{routine}_for_c"), "cycles", paper)
        yield Row(subject, f"{measure}, into registers", cycles_of(routine), "cycles", lenngren)
    yield Row(subject, "RAM", call.stack, "B", "all on the stack; the paper: 444")
    yield Row(subject, "flash", emulator.flash_bytes, "B", "the paper: 3,324")
    yield from routines(f"{subject}, by routine", emulator, 9)


def login_rows(subject: str, runs: dict[str, str], ram: str = "", flash: str = "") -> Iterator[Row]:
    logins = {measure: login(name, M4) for measure, name in runs.items()}
    for measure, measured in logins.items():
        yield Row(subject, measure, measured.cycles, "cycles")
    yield Row(subject, "longest step", max(m.longest_step for m in logins.values()), "cycles")
    protocol, stack = measured.protocol, max(m.stack for m in logins.values())
    parts = f"context {protocol.context_size}, buffer {protocol.capacity}, stack {stack}"
    yield Row(subject, "RAM", max(m.ram for m in logins.values()), "B", parts + ram)
    yield Row(subject, "flash", measured.emulator.flash_bytes, "B", flash)


def handshake_rows(subject: str, cycles: int) -> Iterator[Row]:
    yield Row(subject, "handshake", cycles, "cycles")
    yield Row(subject, "time", round(1e3 * cycles / HERTZ, 1), "ms", "at 64 MHz")


def eid_rows() -> Iterator[Row]:
    subject, emulator = "brainpoolP256r1, AES-128", Emulator(M4 / "bench.elf")
    call = handshake(emulator, "ecdh-gm-brainpoolp256r1-aes128-chat")
    yield from handshake_rows(subject, call.cycles)
    yield Row(subject, "longest step", call.longest_step, "cycles", f"of {call.steps} steps")
    yield Row(subject, "RAM", call.stack, "B", "stack, both contexts and the caller's buffer")
    for build, note in (("small", "this suite alone"), ("full", "every suite on 256 bits")):
        size = Emulator(M4 / f"eid-{build}.elf").flash_bytes
        yield Row(subject, f"flash, {build} build", size, "B", note)
    yield from routines(f"{subject}, by routine", emulator, 14)
    for subject, name in OTHER_SUITES.items():
        call = succeeded(Session(read(name), programs=M4).handshake())
        yield from handshake_rows(subject, call.cycles)


def rows() -> Iterator[Row]:
    margin = "too few on Lenngren's X25519, which takes 548,873 on a board; no board ran this code"
    yield Row("The counter's model", "error", 2.1, "%", margin)
    yield from x25519_rows()
    kinds = {
        kind: f"aucpace-{kind}" for kind in ("partial", "partial-strong", "full", "full-strong")
    }
    paper = "; the paper: 264 static and 268 of stack, 532", "the paper: 8,896"
    yield from login_rows("AuCPace, the server", kinds, *paper)
    yield from login_rows("CPace, the device", {"whole run": "cpace"})
    yield from login_rows("Curve25519 PACE, the device", {"whole run": "pace"})
    yield from eid_rows()
