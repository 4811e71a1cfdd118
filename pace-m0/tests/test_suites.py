"""Step bounds, address traces and switches of the suites, on the emulated Cortex-M0.

The suites here have each curve and each cipher with both mappings. With EVERY_SUITE=1 in the
environment they are all 32, which takes four times as long.
"""

import os
import re
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor
from itertools import product

from tools import BUILD, PORT, PROJECT
from tools.suite_bench import Session

from . import card
from .card import ALL_CURVES, DES, OK
from .terminal import Status

# Above the wiped stack: return addresses and the caller's own registers, of the engine and of the
# choice between the widths.
ENGINE_FRAMES = 80
SUITES = [(12, 1, False), (13, 3, False), (15, 4, False), (16, 2, False)]
SUITES += [(12, 4, True), (13, 2, True), (15, 1, True), (16, 3, True)]
if os.environ.get("EVERY_SUITE"):
    SUITES = list(product(ALL_CURVES, (1, 2, 3, 4), (False, True)))


def step_limit(curve):
    return 150_000 if ALL_CURVES[curve].bits == 256 else 300_000


class OnTheEmulator(unittest.TestCase):
    outer_frames = ENGINE_FRAMES

    def check(self, call, limit=150_000, result=Status.OK):
        self.assertEqual(result, call.result)
        self.assertGreater(call.steps, 0)
        self.assertLessEqual(call.longest_step, limit)
        self.assertLessEqual(call.step_residue, self.outer_frames)


class Suites(OnTheEmulator):
    programs = BUILD

    def session(self, vector):
        return Session(vector, programs=self.programs)

    def check_suite(self, curve, cipher, integrated):
        """Random values, against extreme ones or the encoding's other branch."""
        suite = {"curve": curve, "cipher": cipher, "nonce_length": 32, "integrated": integrated}
        first = card.handshake(1, **suite)
        if integrated:
            others = (card.handshake(seed, **suite, sk=1) for seed in range(2, 99))
            second = next(v for v in others if v["is_square"] != first["is_square"])
        else:
            second = card.handshake(2, **suite, x=ALL_CURVES[curve].n - 1, sk=2, y=1, s=0)
        with ThreadPoolExecutor(2) as pool:
            calls = list(pool.map(lambda vector: self.session(vector).handshake(), (first, second)))
        self.check(calls[0], step_limit(curve))
        self.assertEqual((Status.OK, calls[0].traces), (calls[1].result, calls[1].traces))
        if (curve, integrated) == (16, False):
            self.assertLessEqual(calls[0].cycles, 65_000_000)

    def exchange(self, vector, data):
        """A handshake, a command and a response. Returns their traces."""
        session, theirs = self.session(vector), card.Session(vector)
        calls = [session.handshake()]
        self.check(calls[0])
        for given, status, expected in [
            (card.apdu(bytes(4), data, 256), Status.SEND, theirs.command(bytes(4), data, 256)),
            (theirs.response(data), Status.OK, data + OK),
        ]:
            steps, message = session.through_channel(given)
            self.assertEqual(expected, message)
            for step in steps:
                self.check(step, result=status if step is steps[-1] else Status.AGAIN)
            calls += steps
        return [call.traces for call in calls]

    def test_bac_and_its_channel_have_one_trace_wherever_the_counter_carries(self):
        carrying = card.bac(2, rnd_chip=b"\xff" * 8, rnd_terminal=b"\xfe" + b"\xff" * 7)
        self.assertEqual(
            self.exchange(card.bac(1), bytes(231)), self.exchange(carrying, b"\x80" * 231)
        )

    def test_the_longest_nonce_of_3des_keeps_the_steps_short(self):
        self.check(self.session(card.handshake(1, 12, DES, nonce_length=128)).handshake())

    def test_the_cycles_with_and_without_working_ahead(self):
        self.assertLessEqual(self.session(card.handshake(1)).handshake().cycles, 18_000_000)
        traces = set()
        for seed in (1, 2):
            session = self.session(card.handshake(seed))
            before, after = session.prepare(), session.handshake()
            self.check(before)
            self.check(after)
            self.assertLessEqual(after.cycles, 16_500_000)
            traces.add((before.traces, after.traces))
        self.assertEqual(1, len(traces))


for suite in SUITES:
    name = f"test_curve_{suite[0]}_cipher_{suite[1]}_{'im' if suite[2] else 'gm'}"
    setattr(Suites, name, lambda self, suite=suite: self.check_suite(*suite))


class Switches(OnTheEmulator):
    """tests/rules.mk builds these, each with one suite."""

    def lacks(self, program, words):
        def names(build):
            elf = BUILD / f"{build}.elf"
            return subprocess.check_output(["arm-none-eabi-nm", "-j", elf], text=True)

        everything, linked = names("suites-full"), names(program)
        self.assertEqual([], [word for word in words if word not in everything], "misspelt")
        self.assertEqual([], [word for word in words if word in linked])

    def refuses(self, program, context, **suite):
        result = Session(card.handshake(1, **suite), program, context).handshake().result
        self.assertEqual(Status.NO_USABLE_SUITE, result)

    def test_the_first_suite_alone(self):
        self.lacks("eid-small", ["_des_", "_384", "_p256\n", "integrated", "sha256", "_bac"])

    def test_the_released_calls_never_link_the_larger_curves(self):
        self.lacks("eid-full", ["384", "_bac"])

    def test_integrated_mapping_with_3des_alone(self):
        vector = card.handshake(1, 12, DES, integrated=True)
        self.check(Session(vector, "im", "large").handshake())
        self.lacks("suites-im", ["_aes_", "_384", "brainpool", "generic", "sha256"])
        self.refuses("im", "large", curve=12, cipher=DES)
        self.refuses("im", "large", curve=12, cipher=2, integrated=True)
        self.refuses("im", "large", curve=15, cipher=DES, integrated=True)
        self.assertEqual(Status.NO_USABLE_SUITE, Session(card.bac(1), "im").handshake().result)

    def test_a_larger_curve_alone(self):
        self.check(Session(card.handshake(1, 15, 4), "large").handshake(), 300_000)
        self.lacks(
            "suites-large", ["_des_", "p256", "brainpool", "integrated", "pace_product_bare"]
        )
        self.refuses("large", "large", curve=12, cipher=4)
        self.refuses("large", "large", curve=16, cipher=4)

    def test_bac_alone(self):
        self.check(Session(card.bac(1), "bac").handshake())
        self.lacks("suites-bac", ["_aes_", "pace_product", "sha256"])


class Release(unittest.TestCase):
    def test_the_released_declarations_numbers_and_sizes_hold(self):
        for compiler in (["cc"], ["arm-none-eabi-gcc", "-mcpu=cortex-m0", "-ffreestanding"]):
            options = ["-std=c99", "-Werror", "-fsyntax-only", "-Iinclude", "-Isrc"]
            subprocess.check_call([*compiler, *options, "tests/released_api.c"], cwd=PORT)

    def test_the_manuals_examples_compile(self):
        page = (PROJECT / "docs/cortex-m0.md").read_text()
        examples = re.findall(r"```c\n(.*?)```", page, re.DOTALL)
        self.assertGreaterEqual(len(examples), 2)
        command = ["cc", "-std=c99", "-Wall", "-Werror", "-fsyntax-only", "-Iinclude", "-xc", "-"]
        subprocess.run(command, input="".join(examples), text=True, cwd=PORT, check=True)
