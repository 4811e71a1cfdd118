"""The tables of test-vectors/rules/, which the Java core replays too."""

import unittest

from tools import vectors

from .targets import agent
from .terminal import (
    ALLOW_LAST_TRY,
    BAC,
    INTEGRATED_MAPPING,
    LARGE_CURVES,
    Status,
    Terminal,
    kind_of,
)

REFERENCES = {"mrz": 1, "can": 2, "pin": 3, "puk": 4}
CIPHERS = {"3des": 1, "aes128": 2, "aes192": 3, "aes256": 4}
REFERENCE_IN_SET_AT = 19


def status_named(outcome):
    name = outcome.upper().replace("-", "_")
    return Status[name if name in Status.__members__ else f"PASSWORD_{name}"]


def suite_named(outcome):
    mapping, cipher, curve = outcome.split("-")
    return bytes([int(curve), CIPHERS[cipher] + INTEGRATED_MAPPING * (mapping == "im")])


class Rules(unittest.TestCase):
    def rows(self, table, at_least):
        rows = list(vectors.rules(table))
        self.assertGreaterEqual(len(rows), at_least)
        return rows

    def converse(self, terminal, vector, words):
        """Returns the last status, or None for a lost link, and whether a try may be spent."""
        values = {key: value.hex() for key, value in vector.items()}
        status, command = terminal.handshake()
        number, spent, repeated = 1, 0, False
        for word in words:
            expected = bytearray(vector[f"apdu.{number}.command"])
            if terminal.kind == BAC and repeated:
                expected[-1] = 0
            elif terminal.kind != BAC and number == 1:
                expected[REFERENCE_IN_SET_AT] = vector["password_ref"][0]
            self.assertEqual((Status.SEND, expected), (status, command))
            special = {".": values[f"apdu.{number}.response"], "lost": ""}
            answer = bytes.fromhex(special.get(word, word.lstrip("+").format_map(values)))
            spent = terminal.kind != BAC and terminal.call("try_may_be_spent", answer)[0]
            if word == "lost":
                return None, spent
            status, command = terminal.handshake(answer)
            repeated = word.startswith("+")
            number += not repeated
        if status < 0:
            self.assertEqual(answer, command, "the message keeps the card's answer")
            self.assertTrue(terminal.is_wiped("handshake"))
        return status, spent

    def test_handshakes(self):
        for vector, (name, password, outcome, cost, answers) in self.rows("handshake", 80):
            with self.subTest(name):
                kind, *last = password.split()
                reference = REFERENCES.get(kind) or int(kind, 16)
                ours = vector | {"password_ref": bytes([reference])}
                terminal = Terminal(agent("Host"), kind_of(vector))
                self.assertEqual(Status.OK, terminal.start(ours, ALLOW_LAST_TRY * bool(last)))
                status, spent = self.converse(terminal, ours, answers.split())
                self.assertEqual(None if outcome == "link-lost" else status_named(outcome), status)
                if outcome != "ok":
                    self.assertEqual(cost, "spent" if spent else "safe")

    def test_a_wiped_handshake_never_says_that_the_try_is_safe(self):
        vector = next(vectors.rules("handshake"))[0] | {"password_ref": b"\x03"}
        terminal = Terminal(agent("Host"))
        terminal.answer(vector, 4)
        self.assertEqual(Status.REFUSED, terminal.handshake(b"\x69\x85")[0])
        self.assertEqual(1, terminal.call("try_may_be_spent", b"\x69\x85")[0])

    def test_card_access_files(self):
        for _, (name, outcome, file) in self.rows("card-access", 40):
            with self.subTest(name):
                if outcome[:3] in ("gm-", "im-"):
                    expected = (Status.OK, suite_named(outcome))
                else:
                    expected = (status_named(outcome), bytes(2))
                call, content = agent("Host").call, bytes.fromhex(file)
                extras = INTEGRATED_MAPPING | LARGE_CURVES
                self.assertEqual(expected, call("choose_wider_suite", content, extras))
                if not outcome.startswith("im-") and not outcome.endswith(("-15", "-16")):
                    self.assertEqual(expected, call("choose_suite", content))

    def test_the_limit_of_256_pace_entries(self):
        entry = bytes.fromhex("3012060A04007F0007020204020202010202010D")
        for count, expected in ((256, Status.OK), (257, Status.MALFORMED)):
            file = b"\x31\x82" + (count * len(entry)).to_bytes(2) + count * entry
            self.assertEqual(expected, agent("Host").call("choose_suite", file)[0])

    def test_channels(self):
        for vector, (name, command, outcome, response) in self.rows("channel", 40):
            with self.subTest(name):
                terminal = Terminal(agent("Host"), kind_of(vector))
                terminal.establish(vector)
                status, _ = terminal.channel(bytes.fromhex(command), 64)
                self.assertEqual(Status.BAD_COMMAND if response == "-" else Status.SEND, status)
                if outcome == "closed":
                    self.assertLess(terminal.channel(bytes.fromhex(response))[0], 0)
                    self.assertTrue(terminal.is_wiped("channel"))
                elif outcome != "bad-command":
                    opened = terminal.channel(bytes.fromhex(response))
                    self.assertEqual((Status.OK, bytes.fromhex(outcome)), opened)
