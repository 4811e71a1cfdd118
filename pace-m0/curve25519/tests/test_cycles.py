"""Traces, cycles and memory under the cycle counter."""

import random
import unittest
from functools import cache

from tools import BUILD
from tools.emulator import Call, Emulator

from ..bench.logins import MeasuredLogin, recorded
from .rig import each, reference

measured = cache(MeasuredLogin)

# Runs whose inputs have the same lengths, and no secret in common.
TWINS = [("pace", "pace-longest"), ("cpace", "cpace-twin"), ("aucpace-full-strong", "aucpace-twin")]


def multiply(program: str, function: str, scalar: bytes, u: bytes) -> tuple[Call, bytes]:
    emulator = Emulator(BUILD / program)
    out = emulator.buffer(bytes(32))
    call = emulator.call(function, out, emulator.buffer(scalar), emulator.buffer(u))
    return call, emulator.read(out, len(u))


class Cycles(unittest.TestCase):
    @each(
        ("bench_x25519", reference.CURVE25519, 3_229_950),
        ("bench_x19119", reference.CURVE19119, 1_801_856),
    )
    def test_multiplication_has_one_trace(self, function, curve, record):
        source, size = random.Random(1), (curve.bits + 1) // 8
        inputs = [(bytes(size), bytes(size)), (b"\xff" * size, b"\xff" * size)]
        inputs += [(source.randbytes(size), source.randbytes(size)) for _ in range(2)]
        traces = set()
        for scalar, u in inputs:
            call, product = multiply("bench.elf", function, scalar, u)
            self.assertEqual(product, curve.multiply(scalar, u))
            self.assertLess(call.cycles, record)
            traces.add(call.traces)
        self.assertEqual(len(traces), 1)

    @each(("leaky_branch", 0), ("leaky_index", 1))
    def test_planted_leak_shows(self, function, which):
        calls = [
            multiply("leak-25519.elf", function, bytes([bit] * 32), bytes(32))[0] for bit in (0, 1)
        ]
        self.assertNotEqual(calls[0].traces[which], calls[1].traces[which])

    def test_whole_pace_run(self):
        call = Emulator(BUILD / "bench.elf").call("bench_pace25519")
        self.assertEqual(call.result, 0)
        self.assertLess(call.cycles, 6_900_000)
        self.assertLess(call.stack, 696)

    @each(*TWINS)
    def test_login_has_one_trace(self, first, second):
        for name in (first, second):
            self.assertEqual(measured(name).key, recorded(name)["key"])
        self.assertEqual(
            [c.traces for c in measured(first).calls], [c.traces for c in measured(second).calls]
        )

    @each(*TWINS)
    def test_no_call_leaves_a_secret_on_the_stack(self, first, second):
        self.assertEqual(measured(first).stacks, measured(second).stacks)

    @each(*([first for first, _ in TWINS] + ["cpace-longest"]))
    def test_steps_and_memory(self, name):
        self.assertLessEqual(measured(name).longest_step, 60_000)
        self.assertLessEqual(measured(name).ram, 1024)

    def test_unknown_user_runs_as_a_wrong_password_does(self):
        run = recorded("aucpace-partial-strong-unknown")
        unknown = MeasuredLogin("aucpace", run)
        wrong = MeasuredLogin(
            "aucpace", run | {"record": recorded("aucpace-partial-strong")["record"]}
        )
        self.assertTrue(unknown.calls[-1].result == wrong.calls[-1].result < 0)
        # Only the start reads other addresses: those of the record that it copies.
        self.assertEqual(unknown.calls[0].traces[0], wrong.calls[0].traces[0])
        self.assertEqual(unknown.calls[1:], wrong.calls[1:])
