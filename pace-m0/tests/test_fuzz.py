"""A short run of tests/fuzz_parsers.c, from seeds of every suite."""

import shutil
import subprocess
import unittest
from itertools import product

from tools import BUILD, vectors

from .card import OK, answer, tlv

CURVES = ["p256", "brainpoolp256r1", "p384", "brainpoolp384r1"]
CIPHERS = ["3des", "aes128", "aes192", "aes256"]
COMMAND_WITH_ROOM = 10 + 16 * 15


def seeds():
    """A parser, a suite and an input."""
    for mapping, cipher, curve in product(range(2), range(4), range(4)):
        name = f"ecdh-{'gi'[mapping]}m-{CURVES[curve]}-{CIPHERS[cipher]}.properties"
        v = vectors.read(vectors.OWN / name)
        # Where no handshake has run, the expected token is all zeros.
        token = answer(tlv(0x86, bytes(8)), tlv(0x87, b"DECVCA00001"))
        inputs = {0: OK, 1: v["apdu.2.response"], 2 + mapping: v["apdu.3.response"]}
        inputs |= {4: v["apdu.4.response"], 5: token, 6: tlv(0x7F4C, bytes(9)), 7: v["password"]}
        inputs |= {COMMAND_WITH_ROOM: v["sm.1.command_plain"], 11: v["sm.2.response"]}
        suite = curve | cipher << 2 | mapping << 4 | v["password_ref"][0] << 5
        yield from ((parser, suite, data) for parser, data in inputs.items())
        yield 12, suite, v["ef_cardaccess"]
    bac = vectors.read(vectors.OWN / "bac-3des.properties")
    yield 8 + 16 * 15, 0, bac["apdu.1.response"]
    yield 9 + 16 * 15, 0, bac["apdu.2.response"]


class Fuzz(unittest.TestCase):
    def test_the_parsers_survive_fuzzing(self):
        corpus = BUILD / "corpus"
        shutil.rmtree(corpus, ignore_errors=True)
        corpus.mkdir()
        for parser, suite, data in seeds():
            (corpus / f"{parser}-{suite}").write_bytes(bytes([parser, suite]) + data)
        command = [BUILD / "fuzz_parsers", "-seed=1", "-runs=6000", "-max_len=400", corpus]
        run = subprocess.run(command, cwd=BUILD, capture_output=True, text=True, check=False)
        self.assertEqual(0, run.returncode, run.stderr[-4000:])
        self.assertIn("Done 6000 runs", run.stderr)
