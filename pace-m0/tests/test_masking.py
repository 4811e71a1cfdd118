"""The build with PACE_WITH_MASKING: the same results, its cost, and what the model sees of it."""

import hashlib
import random
import unittest

from leakage.assessment import CASES, Target, assess
from tools import BUILD, eid_bench
from tools.emulator import Emulator

from . import card, test_vectors
from .targets import agent
from .terminal import INTEGRATED_MAPPING, Status, Terminal, kind_of

ENGINE_FRAMES = 80  # Above the wiped stack, as in test_suites.py.


def seeded(vector, seed=1):
    return vector | {"mask_seed": random.Random(seed).randbytes(32)}


class VectorsOnMaskedHost(test_vectors.Vectors, unittest.TestCase):
    agent = property(lambda _: agent("MaskedHost"))

    def replay(self, vector, kind=None):
        super().replay(seeded(vector), kind)

    def test_a_source_that_fails_after_the_keys_stops_the_start(self):
        terminal = Terminal(self.agent)
        self.assertEqual(Status.RANDOM, terminal.start(card.handshake(1)))
        self.assertTrue(terminal.is_wiped("handshake"))

    def test_nonces_of_every_length_and_extreme_value(self):
        for cipher, length, curve in [(1, 8, 13), (1, 128, 12), (3, 48, 15), (4, 128, 13)]:
            for s in (0, 256**length - 1):
                vector = card.handshake(1, curve, cipher, length, s=s)
                Terminal(self.agent, kind_of(vector)).establish(seeded(vector, s))

    def test_working_ahead_draws_the_masks_with_the_keys(self):
        vector, terminal = seeded(card.handshake(3)), Terminal(self.agent)
        drawn = vector["map_terminal_private"] + vector["terminal_private"] + vector["mask_seed"]
        self.assertEqual(Status.OK, terminal.call("prepare", 13, drawn, 0)[0])
        self.assertEqual(Status.AGAIN, terminal.call("prepare_steps", 3)[0])
        terminal.establish(vector, prepared=True, random=b"")

    def test_passwords_of_every_length(self):
        for cipher in (2, 4):
            nonce = (5).to_bytes(16)
            for length in (1, 3, 4, 31, 47, 48):
                password = bytes(range(65, 65 + length))
                encrypted = card.encrypt(card.kdf(password, 3, cipher), nonce, cipher=cipher)
                changed = card.handshake(2, cipher=cipher, s=5) | {
                    "password": password,
                    "password_ref": b"\x0b",
                    "apdu.2.response": card.answer(card.tlv(0x80, encrypted)),
                }
                Terminal(self.agent).establish(seeded(changed))


class VectorsOnMaskedQemu(unittest.TestCase):
    def test_each_cipher_under_each_mapping(self):
        for cipher in range(1, 5):
            for integrated, curve in ((False, 13), (True, 12), (cipher % 2, 16)):
                vector = card.handshake(1, curve, cipher, 32, integrated)
                Terminal(agent("MaskedQemu"), kind_of(vector)).establish(seeded(vector))


def handshake(vector, build="masked", seed=1):
    mapping, cipher = vector["protocol_oid"][-2:]
    suite = f"{vector['parameter_id'][0]}-{cipher + INTEGRATED_MAPPING * (mapping == 4)}"
    emulator = Emulator(BUILD / f"{build}-{suite}.elf")
    call, keys = eid_bench.run(emulator, seeded(vector, seed))
    assert (call.result, keys) == (0, vector["k_enc"] + vector["k_mac"])
    return call


class Cost(unittest.TestCase):
    def test_it_adds_at_most_two_percent_and_has_one_address_trace(self):
        masked, plain = handshake(card.handshake(1)), handshake(card.handshake(1), "bench")
        self.assertLessEqual(masked.cycles, 1.02 * plain.cycles)
        self.assertEqual(masked.traces, handshake(card.handshake(2, s=0), seed=2).traces)

    def test_steps_are_short_and_wipe_the_stack(self):
        for call, bound in [
            (handshake(card.handshake(1, 13, 1, 8)), 150_000),
            (handshake(card.handshake(1, 13, 4, 32)), 150_000),
            (handshake(card.handshake(1, 12, 4, 32, True)), 150_000),
            (handshake(card.handshake(1, 16, 4, 32)), 300_000),
        ]:
            self.assertLessEqual(call.longest_step, bound)
            self.assertLessEqual(call.step_residue, ENGINE_FRAMES)

    def test_a_chain_starts_at_a_random_z(self):
        def values_of_z(build):
            for seed in (1, 2):
                target = Target(build, CASES[0])
                keys = (5).to_bytes(32) * 2 + bytes([seed]) + bytes(31)
                target.prepare(b"123456", bytes(16), keys)
                target.trace()
                target.tracer.call("target_first_z", target.context, target.result)
                yield target.tracer.read(target.result, 32)

        self.assertEqual(
            (1, 2), tuple(len(set(values_of_z(build))) for build in ("plain", "masked"))
        )


class Leakage(unittest.TestCase):
    """The short form of `benchmarks/run power`."""

    def test_the_masked_build_passes_and_the_plain_one_is_flagged(self):
        for case in CASES:
            with self.subTest(case.name):
                masked = assess("masked", case, 500 if case == CASES[0] else 200)
                self.assertGreater(masked.points, 100_000)
                self.assertFalse(masked.leaks, masked.worst_place)
                self.assertTrue(assess("plain", case, 100).leaks)

    def test_masks_that_repeat_are_flagged(self):
        self.assertTrue(assess("masked", CASES[0], 100, fresh_masks=False).leaks)

    def test_the_model_computes_what_unicorn_and_the_standard_do(self):
        for case in CASES:
            cipher, rng = case.cipher & ~INTEGRATED_MAPPING, random.Random(1)
            s, first, sk = rng.randbytes(case.nonce_length), rng.randbytes(16), 77
            password = b"1" * 24 if case.password == 1 else b"123456"
            secret = hashlib.sha1(password).digest() if case.password == 1 else password
            encrypted = card.encrypt(card.kdf(secret, 3, cipher), s, cipher=cipher)
            if cipher == case.cipher:
                first = first.rjust(case.scalar_bytes, b"\0")
                product = sk * int.from_bytes(s) % card.ALL_CURVES[case.curve].n
                expected = product.to_bytes(case.scalar_bytes)
            else:
                expected = card.encrypt(first, s)
            model, unicorn = Target("masked", case), Target("masked", case)
            for target in (model, unicorn):
                target.prepare(
                    password, encrypted, first + sk.to_bytes(case.scalar_bytes) + (s * 4)[:32]
                )
            model.trace()
            unicorn.tracer.call("target_run", unicorn.context, unicorn.result)
            self.assertEqual(expected, model.tracer.read(model.result, len(expected)))
            self.assertEqual(*(t.tracer.read(t.context, 2304) for t in (model, unicorn)))
