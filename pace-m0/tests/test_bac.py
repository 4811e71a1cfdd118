"""Basic Access Control: what the shared rules and vectors leave out."""

from . import card
from .card import OK
from .targets import on_every_target
from .terminal import ALLOW_LAST_TRY, BAC, Status, Terminal

GOOD = card.bac(1)


@on_every_target
class Bac:
    def setUp(self):
        self.terminal = Terminal(self.agent, BAC)

    def fails(self, expected, status):
        self.assertEqual(expected, status)
        self.assertTrue(self.terminal.is_wiped("handshake"))

    def test_a_sealed_answer_must_hold_both_nonces(self):
        chip, ours, other = GOOD["rnd_chip"], GOOD["rnd_terminal"], bytes(8)
        for nonces in (other + ours, chip + other):
            self.terminal.answer(GOOD, 1)
            answer = card.bac_sealed(GOOD["mrz_information"], nonces + GOOD["k_chip"]) + OK
            self.fails(Status.NOT_AUTHENTIC, self.terminal.handshake(answer)[0])

    def test_a_card_that_mirrors_our_nonce_and_our_message(self):
        commands = self.terminal.answer(card.bac(1, rnd_chip=GOOD["rnd_terminal"]), 1)
        self.fails(Status.NOT_AUTHENTIC, self.terminal.handshake(commands[1][5:-1] + OK)[0])

    def test_the_counter_wraps_within_its_eight_bytes(self):
        vector = card.bac(2, rnd_chip=b"\xff" * 8, rnd_terminal=b"\x01" + b"\xff" * 7)
        self.terminal.establish(vector)
        session = card.Session(vector)
        self.assertEqual(session.command(bytes(4)), self.terminal.channel(bytes(4), 16)[1])
        self.assertEqual((Status.OK, OK), self.terminal.channel(session.response()))
        self.assertEqual((1).to_bytes(16), self.terminal.call("export_keys")[1][64:80])

    def test_callers_mistakes(self):
        start = self.terminal.start
        self.fails(Status.ARGUMENT, start(GOOD | {"password_ref": b"\x02"}))
        self.fails(Status.ARGUMENT, start(GOOD, flags=ALLOW_LAST_TRY))
        self.fails(Status.ARGUMENT, start(GOOD | {"chat": card.tlv(0x7F4C, b"")}))
        self.fails(Status.PASSWORD_FORMAT, start(GOOD | {"mrz_information": b"1" * 23}))
        self.fails(Status.RANDOM, start(GOOD, random=b"\x01" * 23))
        self.fails(Status.CONTEXT_SIZE, start(GOOD, size_error=4))
        self.terminal.answer(GOOD, 1)
        self.fails(Status.STATE, self.terminal.call("finish", 0)[0])
        self.terminal.answer(GOOD, 0)
        self.fails(Status.BUFFER_TOO_SMALL, self.terminal.handshake(GOOD["apdu.1.response"], 45)[0])
