"""Handshakes that start from prepared keys."""

from tools import vectors

from . import card
from .targets import on_every_target
from .terminal import ALL_STEPS, LARGE, SMALL, Status, Terminal

CHAT = vectors.read(vectors.OWN / "ecdh-gm-brainpoolp256r1-aes128-chat.properties")
FAST = card.handshake(1, curve=12)


@on_every_target
class WorkingAhead:
    def prepare(self, vector, steps, kind=SMALL):
        terminal = Terminal(self.agent, kind)
        curve, random = vector["parameter_id"], vectors.random_bytes(vector)
        self.assertEqual(Status.OK, terminal.call("prepare", curve, random, 0)[0])
        done = Status.OK if steps == ALL_STEPS else Status.AGAIN
        self.assertEqual(done, terminal.call("prepare_steps", steps)[0])
        return terminal

    def test_the_card_may_come_at_any_time_and_nothing_more_is_drawn(self):
        for steps in (0, 1, 21, 22, ALL_STEPS):
            commands, _ = self.prepare(CHAT, steps).establish(CHAT, prepared=True, random=b"")
            self.assertEqual([CHAT[f"apdu.{i}.command"] for i in range(1, 6)], commands)

    def test_a_large_context_prepares_either_width(self):
        for vector in (FAST, card.handshake(1, curve=15, cipher=1)):
            self.prepare(vector, ALL_STEPS, LARGE).establish(vector, prepared=True, random=b"")

    def test_another_curve_or_mapping_gets_new_keys(self):
        large = card.handshake(2, curve=15)
        for kind, expected, found in [
            (SMALL, CHAT, FAST),
            (SMALL, FAST, card.handshake(2, curve=12, integrated=True)),
            (LARGE, FAST, large),
            (LARGE, large, FAST),
        ]:
            self.prepare(expected, 3, kind).establish(found, prepared=True)

    def test_the_keys_serve_once(self):
        terminal = self.prepare(FAST, ALL_STEPS)
        self.assertEqual(Status.OK, terminal.call("prepare_steps", 1)[0])
        terminal.answer(FAST, 2, prepared=True)
        for _ in range(2):
            self.assertEqual(Status.STATE, terminal.start(FAST, prepared=True))
            self.assertTrue(terminal.is_wiped("handshake"))
        self.assertEqual(Status.STATE, terminal.call("prepare_steps", 1)[0])

    def test_a_preparation_is_no_handshake(self):
        for kind, vector in ((SMALL, FAST), (LARGE, card.handshake(1, curve=15))):
            for attempt in (Terminal.handshake, lambda terminal: terminal.call("finish", 0)):
                terminal = self.prepare(vector, 2, kind)
                self.assertEqual(Status.STATE, attempt(terminal)[0])
                self.assertTrue(terminal.is_wiped("handshake"))

    def test_errors_wipe_the_keys(self):
        terminal, random = self.prepare(FAST, 2), vectors.random_bytes(FAST)
        status = terminal.start(FAST | {"password": b"123"}, prepared=True)
        self.assertEqual(Status.PASSWORD_FORMAT, status)
        self.assertTrue(terminal.is_wiped("handshake"))
        for expected, arguments in [
            (Status.RANDOM, (12, random[:32], 0)),
            (Status.NO_USABLE_SUITE, (15, random, 0)),
            (Status.NO_USABLE_SUITE, (256 + 12, random, 0)),
            (Status.CONTEXT_SIZE, (12, random, 4)),
        ]:
            self.assertEqual(expected, terminal.call("prepare", *arguments)[0])
            self.assertTrue(terminal.is_wiped("handshake"))
