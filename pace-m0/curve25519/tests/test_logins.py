"""Whole runs through the public API. The agent checks that a failure wipes and gives no key."""

import hashlib
import hmac
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from tools import BUILD, PORT

from ..bench.logins import VECTORS, messages, protocol_of, recorded
from . import rig
from .rig import HOST, RUNS, TARGETS, Outcome, each, fields, login_script, on, published

each_protocol = each("pace", "cpace", "aucpace-partial")


def patched(message: bytes, offset: int, field: bytes) -> bytes:
    return message[:offset] + field + message[offset + len(field) :]


class Logins(unittest.TestCase):
    def assert_refused(self, outcome, status):
        refusal = bytes([0x0F, 1 if status == rig.WRONG_PASSWORD else 2])
        self.assertEqual((outcome.status, outcome.answers[-1], outcome.key), (status, refusal, b""))

    def test_vectors_are_current(self):
        subprocess.run([sys.executable, VECTORS / "generate.py", "--check"], check=True)

    @on(*TARGETS)
    @each(*RUNS)
    def test_recorded_run(self, device, name):
        run = recorded(name)
        self.assertEqual(
            device.login(login_script(name)),
            Outcome(
                run.get("username", run.get("client_data", b"")),
                messages(run, 2),
                rig.OK if "key" in run else rig.WRONG_PASSWORD,
                run.get("key", b""),
            ),
        )
        if "password_key" in run:
            self.assertEqual(device.ask("p", run["password"]), [run["password_key"]])

    @on(*TARGETS)
    def test_published_cpace(self, device):
        v = published("cpace-x25519-sha512")
        client_part = fields(v["public_a"], v["ad_a"])
        mac_key = hashlib.sha512(b"CPaceMac" + v["sid"] + v["isk_ir"]).digest()
        tag = hmac.digest(mac_key, client_part, "sha512")[:16]
        requests = [b"\x21" + fields(v["sid"]) + client_part, b"\x23" + tag]
        values = {"password": v["prs"], "channel_id": v["ci"], "device_data": v["ad_b"]}
        outcome = device.login(
            login_script("cpace", requests, 0, device_scalar=v["scalar_b"], **values)
        )
        self.assertEqual(client_part + outcome.answers[0][1:], v["transcript_ir"])
        self.assertEqual(outcome.key, v["isk_ir"])

    @on(*TARGETS)
    def test_published_aucpace(self, device):
        v, run = published("aucpace25519"), recorded("aucpace-full-strong")
        record = patched(run["record"], 5, v["q"] + v["verifier"])
        hello = patched(run["message.1"], 17, v["blinded_u"])
        script = login_script("aucpace-full-strong", [hello], record=record, x=v["server_private"])
        self.assertEqual(
            device.login(script).answers[0][5:69], v["blinded_uq"] + v["server_public"]
        )
        self.assertEqual(device.ask("x", v["server_private"], v["verifier"]), [v["shared_xw"]])
        self.assertEqual(device.ask("e", v["hash"]), [v["z"]])

    @on(*TARGETS)
    @each(
        ("cpace", {"password": b"wrong"}),
        ("cpace", {"channel_id": b"other"}),
        ("aucpace-full", {"channel_id": b"other"}),
        ("aucpace-full", {"record": recorded("aucpace-full")["decoy"]}),
        ("aucpace-partial", {"record": recorded("aucpace-partial")["decoy"]}),
    )
    def test_wrong_credentials(self, device, name, changes):
        self.assert_refused(
            device.login(login_script(name, None, 0, **changes)), rig.WRONG_PASSWORD
        )

    @on(*TARGETS)
    def test_wrong_pace_password(self, device):
        """A client with the wrong password finds another s, and goes on from there."""
        run, reference = recorded("pace"), rig.reference
        digest = reference.sha512(bytes(16), run["t"])
        generator = reference.elligator2(reference.number(digest) % 2**255)
        point = reference.x25519(run["client_scalar"], generator)
        requests = messages(run, 1)
        requests[2] = b"\x15" + point
        self.assert_refused(device.login(login_script("pace", requests)), rig.WRONG_PASSWORD)

    @on(*TARGETS)
    def test_decoy_lets_nobody_in(self, device):
        """Not even if it is a real record, and the client knows that record's scalar."""
        run = recorded("aucpace-full")
        outcome = device.login(login_script("aucpace-full", record=b"", decoy=run["record"]))
        self.assertEqual(outcome.answers[0][37:], run["message.2"][37:])
        self.assert_refused(outcome, rig.WRONG_PASSWORD)

    @on(*TARGETS)
    @each_protocol
    def test_replayed_run(self, device, name):
        outcome = device.login(login_script(name, device_scalar=bytes(range(32))))
        self.assert_refused(outcome, rig.WRONG_PASSWORD)

    @on(HOST)
    @each_protocol
    def test_each_byte_of_the_tag_counts(self, host, name):
        *earlier, last = messages(recorded(name), 1)
        for i in range(len(last) - 16, len(last)):
            altered = patched(last, i, bytes([last[i] ^ 0x80]))
            self.assert_refused(
                host.login(login_script(name, [*earlier, altered])), rig.WRONG_PASSWORD
            )

    @on(HOST)
    @each_protocol
    def test_truncated_long_and_reordered_messages(self, host, name):
        run = recorded(name)
        requests = messages(run, 1)
        for i, genuine in enumerate(requests):
            wrong = [genuine[:length] for length in range(len(genuine))] + [genuine + b"\0"]
            wrong += [message for message in requests + messages(run, 2) if message != genuine]
            for message in wrong:
                outcome = host.login(login_script(name, [*requests[:i], message], 127))
                self.assert_refused(outcome, rig.MALFORMED)

    @on(*TARGETS)
    def test_first_messages_with_fields_out_of_range(self, device):
        cpace, aucpace = recorded("cpace")["message.1"], recorded("aucpace-full")["message.1"]
        for name, hello in [
            ("cpace", patched(cpace, 1, b"\x0f")),
            ("cpace", patched(cpace, 18, b"\x21")),
            ("cpace", cpace[:51] + fields(bytes(33))),
            ("aucpace-full", aucpace[:49] + fields(b"")),
            ("aucpace-full", aucpace[:49] + fields(b"u" * 65)),
        ]:
            outcome = device.login(login_script(name, [hello], 127))
            self.assert_refused(outcome, rig.MALFORMED)
            self.assertEqual(outcome.client_data, b"")

    @on(*TARGETS)
    @each(
        ("pace", 2, 1, recorded("pace")["message.4"][1:]),
        ("cpace", 0, 19, recorded("cpace")["message.2"][2:34]),
        ("aucpace-partial", 1, 1, recorded("aucpace-partial")["message.2"][69:]),
        ("aucpace-partial-strong", 0, 17, bytes(32)),
    )
    def test_bad_points(self, device, name, index, offset, own_point):
        requests = messages(recorded(name), 1)
        for point in [*recorded("low-order-points").values(), own_point]:
            requests[index] = patched(requests[index], offset, point)
            self.assert_refused(device.login(login_script(name, requests)), rig.BAD_KEY)

    @on(*TARGETS)
    @each_protocol
    def test_small_buffer_and_failing_randomness(self, device, name):
        capacity = protocol_of(name).capacity - 1
        self.assert_refused(device.login(login_script(name, None, capacity)), rig.BUFFER_TOO_SMALL)
        self.assert_refused(device.login(login_script(name, device_scalar=b"", x=b"")), rig.RANDOM)

    @on(*TARGETS)
    def test_bad_options(self, device):
        full, partial = (recorded(f"aucpace-{kind}")["record"] for kind in ("full", "partial"))
        cases: list[tuple[str, dict[str, bytes], int]] = [
            ("cpace", {"password": b"p" * 65}, rig.PASSWORD_FORMAT),
            ("cpace", {"channel_id": bytes(65)}, rig.ARGUMENT),
            ("cpace", {"device_data": bytes(33)}, rig.ARGUMENT),
            ("aucpace-full", {"decoy": b""}, rig.ARGUMENT),
            ("aucpace-full", {"decoy": b"\xff" * 101}, rig.ARGUMENT),
            ("aucpace-full", {"record": patched(full, 0, b"\x02")}, rig.ARGUMENT),
            ("aucpace-full", {"record": patched(full, 1, b"\x04")}, rig.ARGUMENT),
            ("aucpace-full", {"record": patched(full, 37, b"\x01" + bytes(31))}, rig.ARGUMENT),
            ("aucpace-partial", {"record": patched(partial, 37, bytes(32))}, rig.ARGUMENT),
            ("aucpace-partial", {"record": patched(partial, 37, b"\xff" * 32)}, rig.ARGUMENT),
        ]
        for name, changes, status in cases:
            self.assert_refused(device.login(login_script(name, None, 0, **changes)), status)

    @on(*TARGETS)
    def test_wrong_calls(self, device):
        self.assertEqual(
            list(map(rig.signed, device.ask("M"))),
            [
                rig.STATE,  # A step before the start.
                rig.ARGUMENT,
                rig.CONTEXT_SIZE,
                *[rig.ARGUMENT] * 3,  # No options.
                rig.OK,
                rig.STATE,  # Another protocol's step.
                rig.ARGUMENT,  # No message,
                rig.STATE,  # which has wiped the context.
                rig.ARGUMENT,
                *[rig.PASSWORD_FORMAT] * 2,
                *[rig.ARGUMENT] * 2,
            ],
        )

    def test_fuzzing(self):
        corpus = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in RUNS:
            (corpus / name).write_bytes(login_script(name))
        options = ["-seed=1", "-runs=8000", "-max_len=700", f"-artifact_prefix={BUILD}/"]
        command = [BUILD / "fuzz-25519", *options, corpus]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 0, result.stderr)

    @each("demo-25519", "demo-25519-m4")
    def test_java_client_logs_in_to_the_firmware(self, demonstration):
        command = ["make", "-s", "-C", str(PORT), demonstration]
        output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
        self.assertEqual(output.count("logged in"), 6)
        self.assertEqual(output.count("wrong password:"), 4)
