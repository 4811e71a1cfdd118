"""Handshakes with extreme values, bad cards and callers' mistakes."""

from . import card
from .card import ALL_CURVES, CURVES, DES, OK, answer, tlv
from .targets import on_every_target
from .terminal import LARGE, Status, Terminal

N, P = CURVES[13].n, CURVES[13].p
GOOD = card.handshake(1)
TOKEN = GOOD["apdu.5.response"][4:12]


@on_every_target
class Handshake:
    def setUp(self):
        self.terminal = Terminal(self.agent)

    def succeeds(self, vector):
        info = self.terminal.establish(vector)[1]
        keys = self.terminal.call("export_keys")[1]
        self.assertEqual(vector["k_mac"], keys[32:][: keys[-1]])
        return info

    def fails(self, expected, answers, response, vector=GOOD, **options):
        self.terminal.answer(vector, answers, **options)
        self.assertEqual((expected, response), self.terminal.handshake(response), response.hex())
        self.assertTrue(self.terminal.is_wiped("handshake"))
        self.assertEqual(Status.STATE, self.terminal.handshake()[0])
        self.assertEqual(Status.STATE, self.terminal.call("finish", 0)[0])

    def refuses_to_start(self, expected, changes, **options):
        self.assertEqual(expected, self.terminal.start(GOOD | changes, **options), changes)
        self.assertTrue(self.terminal.is_wiped("handshake"))

    def test_smallest_and_largest_keys_with_y_at_plus_or_minus_g(self):
        for curve in CURVES:
            last = CURVES[curve].n - 1
            for x, sk, y in [(1, 1, last), (last, last, 1), (2, last, 1), (last - 1, 1, last)]:
                self.succeeds(card.handshake(2, curve, x=x, sk=sk, y=y, s=4))

    def test_the_same_on_the_larger_curves(self):
        self.terminal = Terminal(self.agent, LARGE)
        for curve in (15, 16):
            last = ALL_CURVES[curve].n - 1
            for x, sk, y in [(1, 1, last), (last, last, 1)]:
                self.succeeds(card.handshake(2, curve, x=x, sk=sk, y=y, s=4))
        self.succeeds(card.handshake(3, 15, nonce_length=128, s=2**1024 - 3))

    def test_bad_keys_on_a_larger_curve(self):
        self.terminal = Terminal(self.agent, LARGE)
        vector, p = card.handshake(1, 16), ALL_CURVES[16].p
        points = (card.times_g(16, k) for k in range(1, 99))
        point = next(q for q in points if max(q[0], q[48]) < 0x70)
        x, y = int.from_bytes(point[:48]), int.from_bytes(point[48:])
        keys = [card.coordinates(16, pair) for pair in [(0, 0), (x, y ^ 1), (x + p, y), (x, y + p)]]
        for key in [*keys, card.times_g(15, 5), card.times_g(13, 5)]:
            self.fails(Status.BAD_KEY, 2, answer(tlv(0x82, b"\x04" + key)), vector)

    def test_mistakes_with_a_large_context(self):
        self.terminal = Terminal(self.agent, LARGE)
        for vector in (GOOD, card.handshake(1, 15)):
            self.assertEqual(Status.CONTEXT_SIZE, self.terminal.start(vector, size_error=768))
            self.terminal.answer(vector, 1)
            self.assertEqual(Status.STATE, self.terminal.call("finish", 0)[0])
            self.assertTrue(self.terminal.is_wiped("handshake"))
        self.refuses_to_start(Status.NO_USABLE_SUITE, {"parameter_id": b"\x0e"})
        self.assertEqual(b"\xff" * 14, self.terminal.call("pass_null_to_later_calls")[1])
        self.assertEqual(Status.ARGUMENT, self.agent.call("choose_wider_suite", b"\x31\0", 1)[0])

    def test_nonces_of_3des_and_of_integrated_mapping(self):
        for length in (8, 24):
            self.succeeds(card.handshake(3, 12, DES, nonce_length=length))
        for cipher, length in [(DES, 32), (2, 32), (3, 16), (4, 16)]:
            self.succeeds(card.handshake(3, 12, cipher, nonce_length=length, integrated=True))
        integrated = card.handshake(3, 12, integrated=True)
        for random in (b"\x01" * 15, b"\x01" * 47):
            self.refuses_to_start(Status.RANDOM, integrated, random=random)

    def test_nonces(self):
        for length, s in [(16, 0), (32, N), (32, 2**256 - 1), (128, 2**1024 - 3)]:
            self.succeeds(card.handshake(3, cipher=3, nonce_length=length, s=s))

    def test_both_authorities_and_an_unknown_object(self):
        cars = [tlv(0x87, b"A" * 16), tlv(0x88, b"B" * 8), tlv(0x5F29, b"?")]
        info = self.succeeds(GOOD | {"apdu.5.response": answer(tlv(0x86, TOKEN), *cars)})
        self.assertEqual(b"A" * 16 + b"B" * 8 + bytes(8) + bytes([16, 8]), info[32:])

    def test_keys_are_drawn_by_rejection_x_first(self):
        x, sk = GOOD["map_terminal_private"], GOOD["terminal_private"]
        random = N.to_bytes(32) + bytes(32) + x + b"\xff" * 32 + sk
        self.assertEqual(
            self.terminal.answer(GOOD, 5), self.terminal.answer(GOOD, 5, random=random)
        )

    def test_a_random_source_that_fails_or_is_stuck(self):
        self.refuses_to_start(Status.RANDOM, {}, random=GOOD["terminal_private"])
        self.refuses_to_start(Status.RANDOM, {}, random=bytes(128 * 32) + b"\x01" * 64)

    def test_passwords_that_cannot_be_right(self):
        zone = b"ZX4K71M05" + b"1" * 15
        cases = [(2, b"123"), (2, b"12345/"), (3, b":23456"), (4, b"1" * 17), (1, zone[1:])]
        cases += [
            (1, zone.lower()),
            (1, zone[:-1] + b"A"),
            (11, b""),
            (11, b"a\n"),
            (11, b"a" * 49),
        ]
        for reference, password in cases:
            changes = {"password_ref": bytes([reference]), "password": password}
            self.refuses_to_start(Status.PASSWORD_FORMAT, changes)

    def test_bad_options(self):
        self.refuses_to_start(Status.NO_USABLE_SUITE, {"parameter_id": b"\x10"})
        self.refuses_to_start(Status.NO_USABLE_SUITE, {"protocol_oid": b"\x02\x05"})
        self.refuses_to_start(Status.ARGUMENT, {}, flags=2)
        for chat in [b"\x7f", tlv(0x7F4D, b""), tlv(0x7F4C, bytes(62)), tlv(0x7F4C, b"") + b"\0"]:
            self.refuses_to_start(Status.ARGUMENT, {"chat": chat})
        self.terminal.start(GOOD)
        self.assertEqual(b"\xff" * 8, self.terminal.call("pass_null")[1])

    def test_context_sizes_are_checked(self):
        self.assertEqual(Status.CONTEXT_SIZE, self.terminal.start(GOOD, size_error=4))
        self.terminal.answer(GOOD, 5)
        self.assertEqual(Status.CONTEXT_SIZE, self.terminal.call("finish", 4)[0])
        self.assertTrue(self.terminal.is_wiped("handshake"))

    def test_no_channel_before_the_cards_token(self):
        self.terminal.answer(GOOD, 4)
        self.assertEqual(Status.STATE, self.terminal.call("finish", 0)[0])
        self.assertTrue(self.terminal.is_wiped("handshake"))

    def test_a_buffer_one_byte_short(self):
        self.terminal.start(GOOD)
        self.assertEqual(Status.BUFFER_TOO_SMALL, self.terminal.handshake(capacity=22)[0])
        self.terminal.answer(GOOD, 1)
        status = self.terminal.handshake(GOOD["apdu.2.response"], capacity=74)[0]
        self.assertEqual(Status.BUFFER_TOO_SMALL, status)

    def test_tries_left(self):
        for response, tries in [("63C2", 2), ("0063C0", 0), ("9000", -1), ("6300", -1), ("63", -1)]:
            self.assertEqual(tries, self.terminal.call("tries_left", bytes.fromhex(response))[0])

    def test_malformed_answers(self):
        whole = GOOD["apdu.2.response"][:-2]
        bodies = [whole[:length] for length in range(len(whole))]
        bodies += [whole + b"\0", b"\x7d" + whole[1:], b"\x7c\x80", b"\x7c\x84" + b"\xff" * 4]
        bodies += [tlv(0x7C, tlv(0x80, bytes(length))) for length in (0, 15, 17, 144)]
        bodies += [tlv(0x7C, tlv(0x82, bytes(16))), tlv(0x7C, whole[2:] + b"\x81")]
        for response in [b"", b"\x90", *(body + OK for body in bodies)]:
            self.fails(Status.MALFORMED, 1, response)
        self.fails(Status.MALFORMED, 0, b"\x90")
        self.fails(Status.MALFORMED, 4, answer(tlv(0x86, TOKEN[:7])))
        self.fails(Status.MALFORMED, 4, answer(tlv(0x86, TOKEN), tlv(0x87, bytes(17))))

    def test_bad_keys(self):
        ours = self.terminal.answer(GOOD, 3)
        points = (card.times_g(13, k) for k in range(1, 99))
        point = next(q for q in points if max(q[0], q[32]) < 0x50)
        x, y = int.from_bytes(point[:32]), int.from_bytes(point[32:])
        pairs = [(0, 0), (x, y ^ 1), (x + P, y), (x, y + P)]
        keys = [b"\x04" + a.to_bytes(32) + b.to_bytes(32) for a, b in pairs]
        keys += [b"\0", b"\x02" + point[:32], b"\x06" + point, b"\x04" + card.times_g(12, 5)]
        for key in [*keys, ours[2][9:-1]]:
            self.fails(Status.BAD_KEY, 2, answer(tlv(0x82, key)))
        for key in [keys[1], ours[3][9:-1]]:
            self.fails(Status.BAD_KEY, 3, answer(tlv(0x84, key)))

    def test_a_mapping_to_infinity(self):
        vector = card.handshake(4, x=7, y=N - 1, s=7)
        self.fails(Status.BAD_KEY, 2, vector["apdu.3.response"], vector)

    def test_wrong_tokens(self):
        ours = self.terminal.answer(GOOD, 4)[4][9:-1]
        for token in [bytes([TOKEN[0] ^ 1]) + TOKEN[1:], TOKEN[:7] + bytes([TOKEN[7] ^ 128]), ours]:
            self.fails(Status.NOT_AUTHENTIC, 4, answer(tlv(0x86, token)))
