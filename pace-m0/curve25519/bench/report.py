"""The Curve25519 rows of `benchmarks/run m0`, beside those of Haase and Labrique (CHES 2017)."""

from collections.abc import Iterator
from pathlib import Path

from bench.table import AMPERES, HERTZ, VOLTS, Row, routines, time_and_energy
from tools import BUILD
from tools.emulator import Emulator

from .logins import MeasuredLogin, recorded

BUDGET_WATTS = 1e-3


def seconds_on_budget(subject: str, cycles: int, note: str = "") -> Row:
    joules = cycles / HERTZ * AMPERES * VOLTS
    return Row(subject, "login at 1 mW", round(joules / BUDGET_WATTS, 1), "s", note)


def multiplication(function: str, size: int) -> int:
    emulator = Emulator(BUILD / "bench.elf")
    scalar = emulator.buffer(bytes(range(size)))
    return emulator.call(function, emulator.buffer(bytes(size)), scalar, scalar).cycles


def login(name: str, programs: Path = BUILD) -> MeasuredLogin:
    measured = MeasuredLogin(name, programs=programs)
    if measured.key != recorded(name)["key"]:
        raise RuntimeError(f"the login of {name} failed")
    return measured


def pace_rows() -> Iterator[Row]:
    subject = "Curve25519 PACE, the device"
    emulator = Emulator(BUILD / "bench.elf")
    call = emulator.call("bench_pace25519")
    if call.result != 0:
        raise RuntimeError("bench_pace25519 found a wrong key")
    yield Row(subject, "whole run", call.cycles, "cycles", "the paper: 7,588,000")
    yield from time_and_energy(subject, call.cycles)
    yield seconds_on_budget(subject, call.cycles, "the paper: 4 s")
    x25519, x19119 = multiplication("bench_x25519", 32), multiplication("bench_x19119", 24)
    yield Row(subject, "X25519", x25519, "cycles", "the paper: 3,466,086; Pornin: 3,229,950")
    yield Row(subject, "X19119, about 94-bit security", x19119, "cycles", "the paper: 1,801,856")
    yield Row(subject, "longest step", call.longest_step, "cycles", "the paper: about 276,000")
    yield Row(subject, "RAM", call.stack, "B", "stack, context and buffer; the paper: 696")
    yield Row(subject, "flash", Emulator(BUILD / "only-25519.elf").flash_bytes, "B")
    yield from routines(f"{subject}, by routine", emulator, 12)


def other_rows(subject: str, runs: dict[str, str]) -> Iterator[Row]:
    logins = {measure: login(name) for measure, name in runs.items()}
    for measure, measured in logins.items():
        seconds = seconds_on_budget(subject, measured.cycles).value
        yield Row(subject, measure, measured.cycles, "cycles", f"{seconds} s at 1 mW")
    yield Row(subject, "longest step", max(m.longest_step for m in logins.values()), "cycles")
    yield Row(subject, "RAM", max(m.ram for m in logins.values()), "B", "stack, context and buffer")
    yield Row(subject, "flash", measured.emulator.flash_bytes, "B")


def rows() -> Iterator[Row]:
    yield from pace_rows()
    yield from other_rows("CPace, the device", {"whole run": "cpace"})
    kinds = ("partial", "partial-strong", "full", "full-strong")
    yield from other_rows("AuCPace, the server", {kind: f"aucpace-{kind}" for kind in kinds})
