"""The example firmware against the simulated card, the fuzzer, and the benchmark's command."""

import csv
import shutil
import subprocess
import unittest

from tools import BUILD, PROJECT, demo, vectors

from .terminal import Status


class Programs(unittest.TestCase):
    def test_the_firmware_reads_dg1_from_the_simulated_card(self):
        with demo.simulated_card() as port:
            status, printed = demo.read_card(port)
        self.assertEqual(0, status, printed)
        self.assertRegex(printed, r"PACE established\nDG1: P<[A-Z<]{42}ZX4K71M05[0-9A-Z<]{35}\n")

    def test_the_firmware_reports_a_card_without_a_usable_suite(self):
        with demo.simulated_card("--profile", "im-only") as port:
            self.assertEqual((-Status.NO_USABLE_SUITE, ""), demo.read_card(port))

    def test_the_parsers_survive_fuzzing(self):
        corpus = BUILD / "corpus"
        shutil.rmtree(corpus, ignore_errors=True)
        corpus.mkdir()
        vector = vectors.read(vectors.OWN / "ecdh-gm-brainpoolp256r1-aes128-chat.properties")
        seeds = {2: "apdu.2.response", 6: "apdu.3.response", 10: "apdu.4.response", 16: "chat"}
        seeds |= {19: "password", 248: "sm.1.command_plain", 25: "sm.2.response"}
        for parser, key in (seeds | {28: "ef_cardaccess"}).items():
            (corpus / key).write_bytes(bytes([parser]) + vector[key])
        # Where no handshake has run, the expected token is all zeros.
        last = vector["apdu.5.response"].replace(vector["token_chip"], bytes(8))
        (corpus / "token").write_bytes(bytes([15]) + last)
        command = [BUILD / "fuzz_parsers", "-seed=1", "-runs=20000", "-max_len=400", corpus]
        run = subprocess.run(command, cwd=BUILD, capture_output=True, text=True, check=False)
        self.assertEqual(0, run.returncode, run.stderr[-4000:])
        self.assertIn("Done 20000 runs", run.stderr)

    def test_the_benchmarks_routines_add_up_to_its_total(self):
        output = subprocess.check_output([PROJECT / "benchmarks/run", "m0", "--csv"], text=True)
        rows = list(csv.DictReader(output.splitlines()))
        by_routine = [row for row in rows if row["subject"] == rows[0]["subject"] + ", by routine"]
        self.assertEqual(int(rows[0]["value"]), sum(int(row["value"]) for row in by_routine))
