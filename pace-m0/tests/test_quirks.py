"""The example against every quirk of the simulator. docs/cortex-m0-files.md has the same lists."""

import socket
import subprocess
import unittest

from tools import BUILD, PORT, PROJECT, demo

MRZ = "ZX4K71M05987031453509261"

# Java passes these on suites that the port does not have.
OTHER_SUITES = {
    "ONLY_BRAINPOOL_P320",
    "ONLY_IM_P521",
    "ONLY_DH_2048_3DES",
    "CAM_TWO_KEYS",
    "CAM_KEY_WITHOUT_ID",
    "CAM_WRONG_KEY",
    "CARD_SECURITY_ONLY_BY_SHORT_ID",
}
ERRORS = {
    "CARD_ACCESS_MISSING": "PACE_E_NO_PACE",
    "CARD_ACCESS_WITHOUT_PACE": "PACE_E_NO_PACE",
    "ONLY_BAC": "PACE_E_NO_PACE",
    "NO_ACCESS_CONTROL": "PACE_E_NO_PACE",
    "SAM_SLOT": "PACE_E_NO_PACE",
    "GARBLED_NONCE_RESPONSE": "PACE_E_MALFORMED",
    "DATA_IN_SET_AT_ANSWER": "PACE_E_MALFORMED",
    "BARE_9000_UNDER_SM": "PACE_E_SESSION_LOST",
    "SESSION_LOST_6988": "PACE_E_SESSION_LOST",
    "RESET_AFTER_SET_AT": "PACE_E_REFUSED",
    "TOKEN_6CXX": "PACE_E_REFUSED",
} | dict.fromkeys(OTHER_SUITES, "PACE_E_NO_USABLE_SUITE")


def read_card(*arguments):
    command = [BUILD / "host/read_card", *map(str, arguments)]
    run = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    return run.returncode, run.stdout, run.stderr


def failure(name):
    return 1, "", f"read_card: the file was not read: {name}\n"


class Quirks(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        subprocess.run([PROJECT / "pace", "--version"], check=True, stdout=subprocess.DEVNULL)
        command = ["java", "-cp", PROJECT / "pace-cli/target/lib/*", PORT / "tests/QuirkCards.java"]
        pipe = subprocess.PIPE
        cls.cards = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1)
        cls.addClassCleanup(cls.cards.communicate, "\n")
        cls.quirks = cls.cards.stdout.readline().split()

    def serve(self, *quirks, profile="DEFAULT", size=1500):
        print(profile, size, *quirks, file=self.cards.stdin)
        self.port, java_reads, self.dg1, self.dg2 = self.cards.stdout.readline().split()
        return java_reads == "true"

    def check_dg2(self, password="123456"):
        self.assertEqual((0, self.dg2 + "\n", ""), read_card(self.port, password, "0102"))

    def test_every_quirk_is_read_or_gives_its_listed_error(self):
        self.assertLessEqual(set(ERRORS), set(self.quirks))
        for quirk in self.quirks:
            with self.subTest(quirk):
                java_reads = self.serve(quirk)
                if quirk in ERRORS:
                    self.assertEqual(failure(ERRORS[quirk]), read_card(self.port, "123456", "0102"))
                    self.assertTrue(quirk in OTHER_SUITES or not java_reads)
                else:
                    self.check_dg2()
                    self.assertEqual(
                        (0, self.dg1 + "\n", ""), read_card(self.port, "123456", "101")
                    )

    def test_quirks_combine_past_32_kb(self):
        for quirks in [
            ("READ_ACROSS_32767_6700", "ALL_RESPONSES_61XX", "READ_LIMIT_160_6C0E"),
            ("READ_ACROSS_32767_6B00", "RESPONSES_IN_PARTS_61XX", "END_OF_FILE_6282"),
            ("FILES_ONLY_BY_SHORT_ID", "READ_PAST_END_6700", "SELECT_MF_ONLY_WITH_ID"),
            ("FILES_ONLY_BY_SHORT_ID", "BARE_READ_LIMIT_160", "PLAIN_READ_6CXX"),
            ("BARE_READ_PAST_END", "LINK_OF_253_BYTES", "CARD_ACCESS_ZERO_PADDED"),
            ("FILES_ONLY_BY_SHORT_ID", "BARE_ERROR_UNDER_SM"),
            ("BARE_READ_LIMIT_160", "BARE_READ_PAST_END", "STARTS_IN_APPLICATION"),
            ("BARE_ERROR_UNDER_SM", "FILES_WITHOUT_SHORT_ID", "READ_ACROSS_32767_6700"),
        ]:
            with self.subTest(quirks):
                self.serve(*quirks, size=34000)
                self.check_dg2()

    def test_the_other_curves_mappings_and_passwords(self):
        for profile, password, quirks in [
            ("FINNISH_ID", "123456", ["ALL_RESPONSES_61XX"]),
            ("IM_ONLY", "123456", ["BARE_READ_LIMIT_160"]),
            ("PASSPORT_CAM", MRZ, ["CARD_SECURITY_ONLY_BY_SHORT_ID"]),
            ("BAC_ONLY", MRZ, ["RESPONSES_IN_PARTS_61XX", "BARE_READ_LIMIT_160"]),
            ("DEFAULT", MRZ, ["ONLY_BAC"]),
        ]:
            with self.subTest(profile):
                self.serve(*quirks, profile=profile)
                self.check_dg2(password)

    def test_the_firmware_copes_as_the_host_does(self):
        self.serve("RESPONSES_IN_PARTS_61XX", "SELECT_MF_WITH_ID_IGNORED", "BARE_READ_PAST_END")
        zone = bytes.fromhex(self.dg1)[5:].decode()
        self.assertEqual((0, f"PACE established\nDG1: {zone}\n"), demo.read_card(self.port))

    def test_a_failure_prints_its_cause_and_no_part_of_the_file(self):
        self.serve("FILE_SHORTER_THAN_CLAIMED", profile="PASSPORT_CAM")
        for can, file_id, name in [
            ("123456", "010B", "PACE_E_FILE_CUT_SHORT"),
            ("123456", "0103", "PACE_E_LOCKED"),
            ("123456", "0107", "PACE_E_NOT_FOUND"),
            ("654321", "0101", "PACE_E_WRONG_PASSWORD"),
            ("12x456", "0101", "PACE_E_PASSWORD_FORMAT"),
        ]:
            self.assertEqual(failure(name), read_card(self.port, can, file_id))

    def test_bad_arguments_and_a_missing_card(self):
        for arguments in [(), (70000, "123456", "0101"), (1, "123456", "DG1")]:
            self.assertEqual(2, read_card(*arguments)[0])
        with socket.socket() as deaf:
            deaf.bind(("127.0.0.1", 0))
            status, _, complaint = read_card(deaf.getsockname()[1], "123456", "0101")
        self.assertEqual(1, status)
        self.assertIn("no card at that port", complaint)
