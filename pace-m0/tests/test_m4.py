"""The eID code on the Cortex-M4: its budget, traces and example, and which cores get its kernels.

The vectors and the arithmetic run on it as one of the targets of targets.py.
"""

import csv
import json
import os
import re
import subprocess
import unittest
from functools import cache

from tools import BUILD, M4, PORT, PROJECT, demo, eid_bench
from tools.emulator import Emulator

from . import card, test_suites
from .targets import reference

BENCH = BUILD / "bench-m4.elf"


@cache
def run(program, seed, **values):
    vector = card.handshake(seed, **values)
    call, keys = eid_bench.run(Emulator(program), vector)
    assert (call.result, keys) == (0, vector["k_enc"] + vector["k_mac"])
    return call


class Suites(test_suites.Suites):
    """Every curve, cipher and mapping, BAC and working ahead, as on the M0."""

    programs = M4
    outer_frames = 96  # A large context's finish has the card's public data among them.

    def test_secure_messaging_with_aes_has_one_trace(self):
        first, second = (card.handshake(seed, cipher=4) for seed in (1, 2))
        self.assertEqual(self.exchange(first, bytes(223)), self.exchange(second, b"\x80" * 223))


class Handshake(unittest.TestCase):
    def test_cycles_and_the_wiped_stack(self):
        self.assertLess(run(BENCH, 1).cycles, 3_000_000)
        self.assertLessEqual(run(BENCH, 1).step_residue, 16)

    def test_brainpool_has_one_trace(self):
        n = card.CURVES[13].n
        others = [
            run(BENCH, 2),
            run(BENCH, 3, x=1, sk=1, y=n - 1, s=0),
            run(BENCH, 4, x=n - 1, sk=n - 2, y=1, s=2**128 - 1),
        ]
        self.assertEqual({run(BENCH, 1).traces}, {call.traces for call in others})

    def test_a_planted_secret_index_and_a_planted_branch_show(self):
        for kernel, trace in (("pace_look_up", 1), ("pace_copy_if", 0)):
            first, second = (run(M4 / f"leaky-{kernel}.elf", seed).traces for seed in (1, 2))
            self.assertNotEqual(first[trace], second[trace])

    def test_the_firmware_reads_dg1_from_the_simulated_card(self):
        with demo.simulated_card() as port:
            status, printed = demo.read_card(port, M4 / "read_card.elf")
        self.assertEqual(0, status, printed)
        self.assertRegex(printed, r"DG1: P<[A-Z<]{42}ZX4K71M05[0-9A-Z<]{35}\n")


class Counter(unittest.TestCase):
    def test_it_equals_the_reference_counter(self):
        source, tool = reference("tools/m0cycles.c"), M4 / "reference-counter"
        subprocess.check_call([os.environ.get("CC", "cc"), "-O2", source, "-o", tool, "-lunicorn"])
        arguments = [f"hex:{data.hex()}" for data in eid_bench.inputs(card.handshake(1))]
        command = [tool, "--m4", BENCH, "bench_pace", *arguments, "out:32"]
        command += ["--", "bench_x25519", "out:32", *[f"hex:{bytes(32).hex()}"] * 2]
        theirs = [json.loads(line) for line in subprocess.check_output(command).splitlines()]
        emulator = Emulator(BENCH)
        ours = [run(BENCH, 1), emulator.call("bench_x25519", *[emulator.buffer(bytes(32))] * 3)]
        self.assertEqual([call["cycles"] for call in theirs], [call.cycles for call in ours])

    def test_the_benchmarks_routines_add_up_to_their_totals(self):
        output = subprocess.check_output([PROJECT / "benchmarks/run", "m4", "--csv"], text=True)
        rows = list(csv.DictReader(output.splitlines()))
        for subject in ("X25519", "brainpoolP256r1, AES-128"):
            total = next(row for row in rows if row["subject"] == subject)
            parts = [row for row in rows if row["subject"] == f"{subject}, by routine"]
            self.assertEqual(int(total["value"]), sum(int(row["value"]) for row in parts))


def output_of(tool, *arguments):
    return subprocess.check_output([f"arm-none-eabi-{tool}", *arguments], cwd=PORT, text=True)


def mnemonics(*files):
    listing = output_of("objdump", "-d", "--no-show-raw-insn", *files)
    return set(re.findall(r"^ +[0-9a-f]+:\t([a-z]+)", listing, re.MULTILINE))


class Cores(unittest.TestCase):
    def test_only_armv7e_m_gets_the_kernels_unasked(self):
        for flags, expected in {
            "-mcpu=cortex-m0plus": False,
            "-mcpu=cortex-m3": False,
            "-mcpu=cortex-m23": False,
            "-mcpu=cortex-m33": False,
            "-mcpu=cortex-m33 -DPACE_UMAAL_KERNELS=1": True,
            "-mcpu=cortex-m4+nofp": True,
            "-mcpu=cortex-m4 -mfloat-abi=softfp": True,
            "-mcpu=cortex-m7": True,
            "-mcpu=cortex-m7 -DPACE_UMAAL_KERNELS=0": False,
        }.items():
            texts = [
                output_of("gcc", "-E", "-Isrc", *flags.split(), BUILD / "generated" / name)
                for name in ("eid/kernels_m4.S", "common/kernels_thumb.S")
            ]
            defined = ["pace_product_bare" in text for text in texts]
            self.assertEqual([expected, not expected], defined, flags)

    def test_the_cortex_m3_gets_no_instruction_of_variable_time(self):
        found = mnemonics(BUILD / "m3/libpace.a", BUILD / "m3/libpace25519.a")
        self.assertIn("muls", found)
        self.assertEqual([], [name for name in found if re.match("[su](mull|mlal|maal|div)", name)])

    def test_the_hard_float_libraries_neither_use_the_fpu_nor_divide(self):
        found = mnemonics(BUILD / "m4-full/libpace.a", BUILD / "m4-full/libpace25519.a")
        self.assertIn("umaal", found)
        self.assertEqual([], [name for name in found if re.match("v|[su]div", name)])
