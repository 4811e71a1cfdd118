"""The project's vector files and the published examples, byte for byte."""

import re
import textwrap
import unittest

from tools import vectors

from . import card
from .targets import agent, on_every_target, reference
from .terminal import Status, Terminal

HAS_SUITE = re.compile(r"ecdh-gm-(brainpoolp256r1|p256)-aes\d+(?!.*-(v1|explicit))")
FILES = sorted(vectors.OWN.glob("*.properties"))
PUBLISHED = ["bsi-eac-ecdh", "icao-g1-ecdh-gm"]


@on_every_target
class Vectors:
    def replay(self, vector):
        terminal = Terminal(self.agent)
        suite = vector["parameter_id"] + vector["protocol_oid"][-1:]
        self.assertEqual((Status.OK, suite), terminal.call("choose_suite", vector["ef_cardaccess"]))
        commands, info = terminal.establish(vector)
        self.assertEqual([vector[f"apdu.{i}.command"] for i in range(1, 6)], commands)
        self.assertEqual(vector["chip_public"][1:33], info[:32])
        self.assertEqual(vector.get("car", b""), info[32:][: info[64]])
        self.assertTrue(terminal.is_wiped("handshake"))

        counter = self.replay_secure_messaging(terminal, vector)
        keys = vector["k_enc"].ljust(32, b"\0") + vector["k_mac"].ljust(32, b"\0")
        keys += counter.to_bytes(16) + bytes([len(vector["k_enc"])])
        self.assertEqual((Status.OK, keys), terminal.call("export_keys"))
        self.assertTrue(terminal.is_wiped("channel"))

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
        return session.counter

    def test_bsi_worked_example(self):
        self.replay(vectors.read(reference("vectors/pace/bsi-eac-ecdh.properties")))

    def test_icao_example_with_the_optional_parameter_id(self):
        vector = vectors.read(reference("vectors/pace/icao-g1-ecdh-gm.properties"))
        printed = vector["apdu.1.command"]
        with_id = card.apdu(printed[:4], printed[5:] + card.tlv(0x84, vector["parameter_id"]))
        self.replay(vector | {"apdu.1.command": with_id})

    def test_real_card_access_files(self):
        folder = reference("vectors/cardaccess")
        rows = [line.split("\t") for line in (folder / "index.tsv").read_text().splitlines()[1:]]
        self.assertGreater(len(rows), 20)
        for name, _, _, _, suites, *_ in rows:
            usable = re.findall(r"4\.2\.([234]) \(\S+\) v2 id=(1[23])", suites)
            expected = (Status.NO_PACE if suites == "none" else Status.NO_USABLE_SUITE, bytes(2))
            if usable:
                expected = (Status.OK, bytes(map(int, reversed(max(usable)))))
            file = bytes.fromhex((folder / name).read_text())
            self.assertEqual(expected, self.agent.call("choose_suite", file), name)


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
                status, suite = agent("Host").call("choose_suite", vector["ef_cardaccess"])
                offers_another = status == Status.OK and vector["protocol_oid"][-2] != 2
                self.assertTrue(status == Status.NO_USABLE_SUITE or offers_another, (path, suite))

    def test_own_files_are_refused(self):
        lacking = [path for path in FILES if not HAS_SUITE.match(path.stem)]
        self.assertGreaterEqual(len(FILES) - len(lacking), 30)
        self.list_and_check(lacking)

    def test_published_files_are_refused(self):
        paths = sorted(reference("vectors/pace").glob("*.properties"))
        self.list_and_check([path for path in paths if path.stem not in PUBLISHED])
