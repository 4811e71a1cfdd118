"""The project's vector files and the published examples, byte for byte."""

import re
import textwrap
import unittest

from tools import vectors

from . import card
from .targets import agent, on_every_target, reference
from .terminal import (
    BAC,
    INTEGRATED_MAPPING,
    LARGE,
    LARGE_CURVES,
    SMALL,
    Status,
    Terminal,
    kind_of,
)

HAS_SUITE = re.compile(r"bac-|ecdh-[gi]m-(brainpoolp(256|384)r1|p256|p384)-(?!.*-(v1|explicit))")
FILES = sorted(vectors.OWN.glob("*.properties"))
PUBLISHED = ["bsi-eac-ecdh", "icao-d-bac-3des", "icao-g1-ecdh-gm", "icao-h1-ecdh-im"]
EVERYTHING = INTEGRATED_MAPPING | LARGE_CURVES


def without_parity(keys):
    return bytes(byte & 0xFE for byte in keys[:64]) + keys[64:]


def with_parameter_id(name):
    """ICAO's examples leave that optional object out."""
    vector = vectors.read(reference(f"vectors/pace/{name}.properties"))
    printed = vector["apdu.1.command"]
    with_id = card.apdu(printed[:4], printed[5:] + card.tlv(0x84, vector["parameter_id"]))
    return vector | {"apdu.1.command": with_id}


@on_every_target
class Vectors:
    def replay(self, vector, kind=None):
        terminal = Terminal(self.agent, kind or kind_of(vector))
        commands, info = terminal.establish(vector)
        self.assertEqual([vector[f"apdu.{i + 1}.command"] for i in range(len(commands))], commands)
        self.assertTrue(terminal.is_wiped("handshake"))
        if terminal.kind != BAC:
            self.check_choice_and_info(terminal, vector, info)

        session = self.replay_secure_messaging(terminal, vector)
        keys = session.k_enc.ljust(32, b"\0") + session.k_mac.ljust(32, b"\0")
        keys += session.counter.to_bytes(16) + bytes([len(session.k_enc)])
        status, exported = terminal.call("export_keys")
        if terminal.kind == BAC:
            keys, exported = without_parity(keys), without_parity(exported)
        self.assertEqual((Status.OK, keys), (status, exported))
        self.assertTrue(terminal.is_wiped("channel"))

    def check_choice_and_info(self, terminal, vector, info):
        file, suite = vector["ef_cardaccess"], vectors.suite_of(vector)
        self.assertEqual((Status.OK, suite), terminal.call("choose_wider_suite", file, EVERYTHING))
        fits = kind_of(vector) == SMALL and not suite[1] & INTEGRATED_MAPPING
        expected = (Status.OK, suite) if fits else (Status.NO_USABLE_SUITE, bytes(2))
        self.assertEqual(expected, terminal.call("choose_suite", file))

        width, room = len(vector["chip_public"]) // 2, 48 if terminal.kind == LARGE else 32
        self.assertEqual(vector["chip_public"][1 : 1 + width].ljust(room, b"\0"), info[:room])
        self.assertEqual(vector.get("car", b""), info[room:][: info[room + 32]])
        self.assertEqual(bytes([width]) if terminal.kind == LARGE else b"", info[room + 34 :])

    def replay_secure_messaging(self, terminal, vector):
        session = card.Session(vector)
        for name in (key.removesuffix("ssc") for key in vector if re.match(r"sm\.\d+\.ssc", key)):
            # The BSI's example leaves some commands out.
            while session.counter + 1 < int.from_bytes(vector[name + "ssc"]):
                self.assertEqual(session.command(bytes(4)), terminal.channel(bytes(4), 16)[1])
                self.assertEqual(Status.OK, terminal.channel(session.response())[0])
            command = vector[name + "command"]
            sent = terminal.channel(vector[name + "command_plain"], len(command))
            self.assertEqual((Status.SEND, command), sent)
            opened = terminal.channel(vector[name + "response"])
            self.assertEqual((Status.OK, vector[name + "response_plain"]), opened)
            session.counter += 2
        return session

    def test_bsi_worked_example(self):
        self.replay(vectors.read(reference("vectors/pace/bsi-eac-ecdh.properties")))

    def test_icao_example_of_generic_mapping(self):
        self.replay(with_parameter_id("icao-g1-ecdh-gm"))

    def test_icao_example_of_integrated_mapping(self):
        self.replay(with_parameter_id("icao-h1-ecdh-im"))

    def test_icao_example_of_bac(self):
        self.replay(vectors.read(reference("vectors/pace/icao-d-bac-3des.properties")))

    def test_a_large_context_runs_the_small_curves(self):
        for name in ("gm-brainpoolp256r1-aes128-chat", "im-p256-3des"):
            self.replay(vectors.read(vectors.OWN / f"ecdh-{name}.properties"), LARGE)

    def usable_real_files(self, extras, mappings, curves):
        folder = reference("vectors/cardaccess")
        rows = [line.split("\t") for line in (folder / "index.tsv").read_text().splitlines()[1:]]
        self.assertEqual(26, sum(row[4] != "none" for row in rows))
        count = 0
        for name, _, _, _, suites, *_ in rows:
            found = re.findall(rf"4\.([{mappings}])\.(\d) \(\S+\) v2 id=(1[{curves}])", suites)
            expected = (Status.NO_PACE if suites == "none" else Status.NO_USABLE_SUITE, bytes(2))
            if found:
                mapping, cipher, curve = map(int, max(found, key=lambda s: (s[0] == "2", s[1])))
                expected = (Status.OK, bytes([curve, cipher + INTEGRATED_MAPPING * (mapping == 4)]))
            file = bytes.fromhex((folder / name).read_text())
            operation = "choose_wider_suite" if extras else "choose_suite"
            self.assertEqual(expected, self.agent.call(operation, file, extras), name)
            count += bool(found)
        return count

    def test_real_card_access_files(self):
        self.assertEqual(18, self.usable_real_files(0, "2", "23"))
        self.assertEqual(21, self.usable_real_files(LARGE_CURVES, "2", "2356"))
        self.assertEqual(19, self.usable_real_files(INTEGRATED_MAPPING, "24", "23"))
        self.assertEqual(22, self.usable_real_files(EVERYTHING, "24", "2356"))


for path in filter(lambda path: HAS_SUITE.match(path.stem), FILES):
    setattr(Vectors, f"test_{path.stem}", lambda self, path=path: self.replay(vectors.read(path)))


class SuitesThatThePortLacks(unittest.TestCase):
    def list_and_check(self, paths):
        names = textwrap.fill(" ".join(p.stem for p in paths), 120, break_on_hyphens=False)
        print(f"\nNot run, because the port lacks their suites ({len(paths)} files):\n{names}")
        self.assertTrue(paths)
        for path in paths:
            vector = vectors.read(path)
            if "ef_cardaccess" in vector:
                status, suite = agent("Host").call(
                    "choose_wider_suite", vector["ef_cardaccess"], EVERYTHING
                )
                offers_another = status == Status.OK and vector["protocol_oid"][-2] != 2
                self.assertTrue(status == Status.NO_USABLE_SUITE or offers_another, (path, suite))

    def test_own_files_are_refused(self):
        lacking = [path for path in FILES if not HAS_SUITE.match(path.stem)]
        self.assertGreaterEqual(len(FILES) - len(lacking), 60)
        self.list_and_check(lacking)

    def test_published_files_are_refused(self):
        paths = sorted(reference("vectors/pace").glob("*.properties"))
        self.list_and_check([path for path in paths if path.stem not in PUBLISHED])
