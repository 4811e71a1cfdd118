"""A PIN's whole life on the simulated card, as docs/cortex-m0.md describes it."""

import random
import socket
import unittest
from contextlib import contextmanager

from tools import demo

from .card import OK, apdu
from .targets import agent, on_every_target
from .terminal import ALLOW_LAST_TRY, INTEGRATED_MAPPING, LARGE, LARGE_CURVES, Status, Terminal

CAN, PIN, WRONG_PIN, PUK = (2, b"123456"), (3, b"654321"), (3, b"000000"), (4, b"9876543210")
UNBLOCK, CHANGE = bytes.fromhex("002C0303"), bytes.fromhex("002C0203")
SELECT, PKCS15 = bytes.fromhex("00A4040C"), bytes.fromhex("A000000063504B43532D3135")


class Reader:
    def __init__(self, agent, connection, answers, application):
        self.terminal, self.connection = Terminal(agent, LARGE), connection
        self.answers, self.application, self.rng = answers, application, random.Random(1)
        file = self.plain(bytes.fromhex("00B09C0000"))
        extras = INTEGRATED_MAPPING | LARGE_CURVES
        status, self.suite = self.terminal.call("choose_wider_suite", file[:-2], extras)
        assert status == Status.OK

    def plain(self, command):
        self.connection.sendall(len(command).to_bytes(2) + command)
        return self.answers.read(int.from_bytes(self.answers.read(2)))

    def protected(self, command):
        status, message = self.terminal.channel(command, 255)
        assert status == Status.SEND
        status, message = self.terminal.channel(self.plain(message))
        assert status == Status.OK
        return message

    def pace(self, password, flags=0, inside=False):
        """Returns the status, the tries left, and whether one may be spent."""
        call, (reference, digits) = self.terminal.call, password
        if not inside:
            self.connection.sendall(b"\x00\x01\x02")  # A reset
            if self.application:
                assert self.plain(apdu(SELECT, self.application)) == OK
        options = self.suite + bytes([reference, flags])
        assert call("start", options, digits, b"", self.rng.randbytes(1024), 0)[0] == Status.OK
        status, message = self.terminal.handshake()
        while status == Status.SEND:
            answer = (self.protected if inside else self.plain)(message)
            spent = call("try_may_be_spent", answer)[0]
            status, message = self.terminal.handshake(answer)
        if status == Status.OK:
            return call("finish", 0)[0]
        return status, call("tries_left", message)[0], bool(spent)


@contextmanager
def connected(agent, *options, application=b""):
    with (
        demo.simulated_card(*options) as port,
        socket.create_connection(("127.0.0.1", port), timeout=30) as connection,
        connection.makefile("rb") as answers,
    ):
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        yield Reader(agent, connection, answers, application)


@on_every_target
class Pins:
    def suspend(self, reader):
        self.assertEqual((Status.WRONG_PASSWORD, 2, True), reader.pace(WRONG_PIN))
        self.assertEqual((Status.WRONG_PASSWORD, 1, True), reader.pace(WRONG_PIN))
        self.assertEqual((Status.PASSWORD_SUSPENDED, 1, False), reader.pace(PIN))

    def test_resuming_unblocking_and_changing(self):
        with connected(self.agent, "--profile", "german-eid") as reader:
            self.suspend(reader)
            self.assertEqual(
                (Status.PASSWORD_SUSPENDED, -1, False), reader.pace(PIN, ALLOW_LAST_TRY)
            )
            self.assertEqual(Status.OK, reader.pace(CAN))
            self.assertEqual(Status.OK, reader.pace(PIN, ALLOW_LAST_TRY, inside=True))
            new_pin = (3, b"112233")
            self.assertEqual(OK, reader.protected(apdu(CHANGE, new_pin[1])))

            self.suspend(reader)
            self.assertEqual(Status.OK, reader.pace(CAN))
            wrong = reader.pace(PIN, ALLOW_LAST_TRY, inside=True)
            self.assertEqual((Status.WRONG_PASSWORD, 0, True), wrong)
            self.assertEqual((Status.PASSWORD_BLOCKED, 0, False), reader.pace(new_pin))
            self.assertEqual(Status.OK, reader.pace(PUK))
            self.assertEqual(OK, reader.protected(UNBLOCK))
            self.assertEqual(Status.OK, reader.pace(new_pin))


class OtherCards(unittest.TestCase):
    def test_unblocking_on_a_large_curve_with_the_puk_under_its_own_reference(self):
        options = ("--profile", "finnish-id", "--quirk", "pin-blocked")
        with connected(agent("Host"), *options, application=PKCS15) as reader:
            self.assertEqual((Status.PASSWORD_BLOCKED, 0, False), reader.pace(PIN))
            self.assertEqual(Status.OK, reader.pace((0x12, PUK[1])))
            self.assertEqual(OK, reader.protected(UNBLOCK))
            self.assertEqual((Status.WRONG_PASSWORD, 4, True), reader.pace(WRONG_PIN))
            self.assertEqual(Status.OK, reader.pace(PIN))
