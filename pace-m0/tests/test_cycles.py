"""Cycles, memory and address traces on the emulated Cortex-M0."""

import json
import os
import struct
import subprocess
import unittest
from functools import cache

from tools import BUILD, eid_bench, vectors
from tools.emulator import Emulator

from . import card
from .targets import reference
from .terminal import Status

MAX_STEP = 150_000
ENGINE_FRAMES = 64  # Above the wiped stack: return addresses, and the caller's own registers.
N = card.CURVES[13].n


@cache
def run(program, seed, **values):
    vector = card.handshake(seed, **values)
    call, keys = eid_bench.run(Emulator(BUILD / f"{program}.elf"), vector)
    assert (call.result, keys) == (0, vector["k_enc"] + vector["k_mac"])
    return call


class Budget(unittest.TestCase):
    def test_cycles_ram_and_flash(self):
        self.assertLess(run("bench", 1).cycles, 22_000_000)
        self.assertLess(run("bench", 1).stack, 3 * 1024)
        self.assertLess(Emulator(BUILD / "eid-small.elf").flash_bytes, 24 * 1024)

    def check_steps(self, call):
        self.assertGreater(call.steps, 0)
        self.assertLessEqual(call.longest_step, MAX_STEP)
        self.assertLessEqual(call.step_residue, ENGINE_FRAMES)

    def test_handshake_steps_are_short_and_wipe_the_stack(self):
        self.check_steps(run("bench", 1))
        self.check_steps(run("bench-12-2", 1, curve=12))
        self.check_steps(run("bench-13-3", 1, cipher=3))
        self.check_steps(run("bench-13-4", 1, cipher=4, nonce_length=128))

    def exchange(self, seed, length=255):
        """A command and a response under AES-256. Returns the steps."""
        vector, data = card.handshake(seed, cipher=4), bytes([seed]) * length
        session, emulator = card.Session(vector), Emulator(BUILD / "eid-full.elf")
        channel, buffer = emulator.buffer(bytes(160)), emulator.buffer(bytes(300))
        keys = emulator.buffer(vector["k_enc"] + vector["k_mac"] + b"\x20")
        self.assertEqual(0, emulator.call("pace_channel_open", channel, 160, keys).result)
        calls = []
        for given, expected in [
            (card.apdu(bytes(4), data, 256), session.command(bytes(4), data, 256)),
            (session.response(data), data + card.OK),
        ]:
            emulator.write(buffer, given)
            message = emulator.buffer(struct.pack("<3I", buffer, 300, len(given)))
            calls.append(emulator.call("pace_channel_step", channel, message))
            while calls[-1].result == Status.AGAIN:
                calls.append(emulator.call("pace_channel_step", channel, message))
            self.assertEqual(expected, emulator.read(buffer, len(expected)))
        return calls

    def test_channel_steps_are_short_wipe_the_stack_and_have_one_trace(self):
        calls = self.exchange(1)
        for call in calls + self.exchange(1, 47) + self.exchange(1, 63):
            self.check_steps(call)
        self.assertEqual([c.traces for c in calls], [c.traces for c in self.exchange(0x80)])

    def test_a_bare_header_is_padded_once_as_an_independent_card_wants(self):
        vector = vectors.read(reference("vectors/eac/header-only-mac.properties"))
        emulator = Emulator(BUILD / "eid-full.elf")
        channel, buffer = emulator.buffer(bytes(160)), emulator.buffer(bytes(32))
        keys = b"".join(vector[f"once.k_{key}"].ljust(32, b"\0") for key in ("enc", "mac"))
        emulator.call("pace_channel_open", channel, 160, emulator.buffer(keys + b"\x10"))
        for given, status, expected in [
            (vector["once.command_plain"], Status.SEND, vector["once.command"]),
            (vector["once.response"], Status.OK, card.OK),
        ]:
            emulator.write(buffer, given)
            message = emulator.buffer(struct.pack("<3I", buffer, 32, len(given)))
            result = Status.AGAIN
            while result == Status.AGAIN:
                result = emulator.call("pace_channel_step", channel, message).result
            self.assertEqual((status, expected), (result, emulator.read(buffer, len(expected))))

    def test_a_wrong_token_gives_an_error_and_no_keys(self):
        vector = card.handshake(1) | {"apdu.5.response": card.answer(card.tlv(0x86, bytes(8)))}
        call, keys = eid_bench.run(Emulator(BUILD / "bench.elf"), vector)
        self.assertEqual((Status.NOT_AUTHENTIC, bytes(32)), (call.result, keys))

    def test_the_library_needs_nothing_and_has_no_state(self):
        listing = subprocess.check_output(["arm-none-eabi-nm", BUILD / "m0/libpace.a"], text=True)
        symbols = [line.split()[-2:] for line in listing.splitlines() if " " in line]
        self.assertEqual([], [name for kind, name in symbols if kind not in "TtRrU"])
        exported = [name for kind, name in symbols if kind.isupper()]
        self.assertEqual([], [name for name in exported if not name.startswith("pace_")])


class ConstantTime(unittest.TestCase):
    def test_brainpool_has_one_trace(self):
        others = [
            run("bench", 2),
            run("bench", 3, x=1, sk=1, y=N - 1, s=0),
            run("bench", 4, x=N - 1, sk=N - 2, y=1, s=2**128 - 1),
        ]
        self.assertEqual({run("bench", 1).traces}, {call.traces for call in others})

    def test_the_other_curve_and_hash_have_one_trace(self):
        extreme = run("bench-12-2", 2, curve=12, x=2, sk=1, y=1, s=2)
        self.assertEqual(run("bench-12-2", 1, curve=12).traces, extreme.traces)
        long_nonce = {"cipher": 4, "nonce_length": 128}
        traces = {run("bench-13-4", seed, **long_nonce).traces for seed in (1, 2)}
        self.assertEqual(1, len(traces))

    def test_a_planted_secret_index_shows_in_the_data_trace_alone(self):
        first, second = (run("leaky-pace_look_up", seed).traces for seed in (1, 2))
        self.assertEqual(first[0], second[0])
        self.assertNotEqual(first[1], second[1])

    def test_a_planted_secret_branch_shows_in_the_instruction_trace(self):
        first, second = (run("leaky-pace_copy_if", seed).traces for seed in (1, 2))
        self.assertNotEqual(first[0], second[0])


class Counter(unittest.TestCase):
    def test_it_agrees_with_the_reference_counter(self):
        source, tool = reference("tools/m0cycles.c"), BUILD / "reference-counter"
        subprocess.check_call([os.environ.get("CC", "cc"), "-O2", source, "-o", tool, "-lunicorn"])
        arguments = [f"hex:{data.hex()}" for data in eid_bench.inputs(card.handshake(1))]
        command = [tool, BUILD / "bench.elf", "bench_pace", *arguments, "out:32"]
        theirs, ours = json.loads(subprocess.check_output(command)), run("bench", 1)
        self.assertEqual(0, theirs["r0"])
        self.assertAlmostEqual(1, ours.cycles / theirs["cycles"], delta=0.005)
        self.assertAlmostEqual(ours.stack, theirs["stack"], delta=16)
