"""Secure messaging against an independent card."""

import random

from . import card
from .card import OK, apdu, tlv
from .targets import on_every_target
from .terminal import Status, Terminal

READ = bytes.fromhex("00B00000")
ODD_READ = bytes.fromhex("00B10000")


@on_every_target
class Channel:
    def setUp(self):
        self.terminal = Terminal(self.agent)

    def open(self, cipher=2):
        vector = card.handshake(5, curve=12, cipher=cipher)
        self.terminal.establish(vector)
        self.session = card.Session(vector)

    def send(self, *command):
        expected = self.session.command(*command)
        self.assertLessEqual(len(expected), len(apdu(*command)) + 40)
        sent = self.terminal.channel(apdu(*command), len(expected))
        self.assertEqual((Status.SEND, expected), sent)

    def receive(self, data=b"", status=OK, odd=False):
        opened = self.terminal.channel(self.session.response(data, status, odd))
        self.assertEqual((Status.OK, data + status), opened)

    def fails(self, expected, message, capacity=0):
        self.assertEqual(expected, self.terminal.channel(message, capacity)[0], message.hex())
        self.assertTrue(self.terminal.is_wiped("channel"))
        self.assertEqual(Status.STATE, self.terminal.channel(READ, 64)[0])

    def test_lengths_around_every_boundary(self):
        rng = random.Random(6)
        for cipher in (1, 2, 3, 4):
            self.open(cipher)
            for length in (
                0,
                1,
                7,
                8,
                15,
                16,
                31,
                32,
                47,
                48,
                63,
                64,
                111,
                112,
                127,
                223,
                224,
                231,
                232,
                239,
                240,
                255,
            ):
                for header in (READ, ODD_READ):
                    self.send(header, rng.randbytes(length), rng.choice([0, 1, 255, 256]))
                    self.receive(rng.randbytes(length), b"\x62\x82", odd=header == ODD_READ)

    def test_extended_lengths(self):
        self.open()
        for length, le in [(0, 1), (0, 256), (0, 257), (0, 65536), (1, 0), (256, 300), (1500, 0)]:
            self.send(READ, b"\x80" * length, le, True)
            self.receive(b"\x80" + bytes(length))

    def test_the_counter_carries(self):
        self.open()
        for _ in range(130):
            self.send(READ)
            self.receive()

    def test_the_outer_status_is_ignored_and_tag_85_may_have_an_indicator(self):
        self.open()
        self.send(ODD_READ)
        objects = tlv(0x85, b"\x01" + self.session.cryptogram(card.pad(b"x"))) + tlv(0x99, OK)
        response = self.session.signed(objects) + b"\x6a\x82"
        self.assertEqual((Status.OK, b"x" + OK), self.terminal.channel(response))

    def test_bad_responses(self):
        def flipped(index):
            response = bytearray(self.session.response(b"data"))
            response[index] ^= 1
            return bytes(response)

        def authentic(padded, indicator=b"\x01"):
            objects = tlv(0x87, indicator + self.session.cryptogram(padded)) + tlv(0x99, OK)
            return self.session.signed(objects) + OK

        for expected, response in [
            (Status.SESSION_LOST, lambda: OK),
            (Status.MALFORMED, lambda: b"\x90"),
            (Status.BAD_MAC, lambda: flipped(5)),
            (Status.BAD_MAC, lambda: flipped(-3)),
            (Status.BAD_MAC, lambda: flipped(-13)),
            (Status.BAD_MAC, lambda: [self.session.response() for _ in range(2)][1]),
            (Status.MALFORMED, lambda: tlv(0x99, OK) + OK),
            (Status.MALFORMED, lambda: self.session.response() + OK),
            (Status.MALFORMED, lambda: authentic(b"")),
            (Status.MALFORMED, lambda: authentic(bytes(16))),
            (Status.MALFORMED, lambda: authentic(card.pad(b"") + bytes(16))),
            (Status.MALFORMED, lambda: authentic(card.pad(b""), b"\x02")),
        ]:
            self.open()
            self.send(READ)
            self.fails(expected, response())

    def test_bad_commands(self):
        for body in [
            "00B000",
            "00B0000002AA",
            "00B0000001AA0000",
            "00B000000001",
            "00B0000000000000",
        ]:
            self.open()
            self.fails(Status.BAD_COMMAND, bytes.fromhex(body), 99)
        self.open()
        self.fails(Status.BUFFER_TOO_SMALL, READ, len(self.session.command(READ)) - 1)

    def test_only_classes_that_can_be_protected(self):
        self.open()
        for cla in (0x00, 0x0C, 0x10, 0x80, 0x90):
            self.send(bytes([cla]) + READ[1:])
            self.receive()
        for cla in (0x01, 0x02, 0x20, 0x40, 0x83, 0xC0, 0xFF):
            self.open()
            self.fails(Status.BAD_COMMAND, bytes([cla]) + READ[1:], 99)

    def test_a_message_that_shrinks_between_steps(self):
        self.open()
        self.assertEqual(Status.AGAIN, self.terminal.channel(apdu(READ, bytes(99)), 200, 1)[0])
        self.fails(Status.ARGUMENT, READ)

    def test_no_export_within_an_exchange(self):
        self.open()
        self.send(READ)
        self.assertEqual((Status.STATE, bytes(81)), self.terminal.call("export_keys"))
        self.assertTrue(self.terminal.is_wiped("channel"))
