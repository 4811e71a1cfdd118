"""Traces, cycles and memory under the cycle counter."""

import random
import unittest
from functools import cache
from pathlib import Path

from tools import BUILD, M4
from tools.emulator import Call, Emulator

from ..bench.logins import MeasuredLogin, recorded
from .rig import each, reference

# Runs whose inputs have the same lengths, and no secret in common.
TWINS = [("pace", "pace-longest"), ("cpace", "cpace-twin"), ("aucpace-full-strong", "aucpace-twin")]


@cache
def measured(programs: Path, name: str) -> MeasuredLogin:
    return MeasuredLogin(name, programs=programs)


def multiply(program: Path, function: str, scalar: bytes, u: bytes) -> tuple[Call, bytes]:
    emulator = Emulator(program)
    out = emulator.buffer(bytes(32))
    call = emulator.call(function, out, emulator.buffer(scalar), emulator.buffer(u))
    return call, emulator.read(out, len(u))


on_both_cores = each(BUILD, M4)


class Cycles(unittest.TestCase):
    @each(
        (BUILD / "bench.elf", "bench_x25519", reference.CURVE25519, 3_229_950),
        (BUILD / "bench.elf", "bench_x19119", reference.CURVE19119, 1_801_856),
        (BUILD / "bench-m4.elf", "bench_x25519", reference.CURVE25519, 520_000),
        (BUILD / "bench-m4.elf", "bench_x19119", reference.CURVE19119, 300_000),
    )
    def test_multiplication_has_one_trace(self, program, function, curve, record):
        source, size = random.Random(1), (curve.bits + 1) // 8
        inputs = [(bytes(size), bytes(size)), (b"\xff" * size, b"\xff" * size)]
        inputs += [(source.randbytes(size), source.randbytes(size)) for _ in range(2)]
        traces = set()
        for scalar, u in inputs:
            call, product = multiply(program, function, scalar, u)
            self.assertEqual(product, curve.multiply(scalar, u))
            self.assertLess(call.cycles, record)
            traces.add(call.traces)
        self.assertEqual(len(traces), 1)

    @each(("leaky_branch", 0), ("leaky_index", 1))
    def test_planted_leak_shows(self, function, which):
        calls = [
            multiply(BUILD / "leak-25519.elf", function, bytes([bit] * 32), bytes(32))[0]
            for bit in (0, 1)
        ]
        self.assertNotEqual(calls[0].traces[which], calls[1].traces[which])

    def test_whole_pace_run(self):
        call = Emulator(BUILD / "bench.elf").call("bench_pace25519")
        self.assertEqual(call.result, 0)
        self.assertLess(call.cycles, 6_900_000)
        self.assertLess(call.stack, 696)

    @on_both_cores
    @each(*TWINS)
    def test_login_has_one_trace(self, programs, first, second):
        for name in (first, second):
            self.assertEqual(measured(programs, name).key, recorded(name)["key"])
        self.assertEqual(
            [c.traces for c in measured(programs, first).calls],
            [c.traces for c in measured(programs, second).calls],
        )

    @on_both_cores
    @each(*TWINS)
    def test_no_call_leaves_a_secret_on_the_stack(self, programs, first, second):
        self.assertEqual(measured(programs, first).stacks, measured(programs, second).stacks)

    @on_both_cores
    @each(*([first for first, _ in TWINS] + ["cpace-longest"]))
    def test_steps_and_memory(self, programs, name):
        self.assertLessEqual(measured(programs, name).longest_step, 60_000)
        self.assertLessEqual(measured(programs, name).ram, 1024)

    def test_aucpace_server_on_the_m4_is_small(self):
        server = measured(M4, "aucpace-full-strong")
        self.assertLessEqual(server.ram, 800)
        self.assertLessEqual(server.emulator.flash_bytes, 8896)

    @on_both_cores
    def test_unknown_user_runs_as_a_wrong_password_does(self, programs):
        run = recorded("aucpace-partial-strong-unknown")
        unknown = MeasuredLogin("aucpace", run, programs)
        wrong = MeasuredLogin(
            "aucpace", run | {"record": recorded("aucpace-partial-strong")["record"]}, programs
        )
        self.assertTrue(unknown.calls[-1].result == wrong.calls[-1].result < 0)
        # Only the start reads other addresses: those of the record that it copies.
        self.assertEqual(unknown.calls[0].traces[0], wrong.calls[0].traces[0])
        self.assertEqual(unknown.calls[1:], wrong.calls[1:])
