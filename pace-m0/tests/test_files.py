"""The file layer's rules, against cards that the simulator cannot be."""

import random
import subprocess
import tempfile
import unittest
from pathlib import Path

from tools import BUILD, files_bench, vectors

from . import card
from .card import tlv
from .file_card import EMRTD, FileCard, Files, in_parts, sw
from .targets import on_every_target, reference
from .terminal import Status, Terminal
from .test_rules import status_named, suite_named

DG2, DG3, ALL_EXTRAS = 0x0102, 0x0103, 0x30
PACE_INFO = sw("3012060A04007F00070202040202020102" + "02010D")
OTHER_INFO = sw("300D060804007F00070202020201" + "02")


def document(size):
    return b"\x75\x83" + (size - 5).to_bytes(3) + random.Random(size).randbytes(size - 5)


def above(limit, status):
    return lambda _offset, le, _left: sw(status) if le > limit else None


@on_every_target
class Reading:
    def files(self, content, capacity=255, wrap=lambda c: c, **habits):
        self.card = FileCard(application={DG2: content, DG3: document(2000)}, **habits)
        files = Files(self.agent, wrap(self.card), capacity)
        self.assertEqual((Status.OK, b""), files.run("select", EMRTD))
        return files

    def check(self, files, content, most_commands, file_id=DG2):
        self.assertEqual((Status.OK, content), files.run("read", file_id))
        self.assertLessEqual(len(files.commands), most_commands)

    def test_a_file_past_64_kb_takes_no_spare_command(self):
        content = document(66000)
        self.check(self.files(content + bytes(500)), content, 1 + 147 + 152)

    def test_the_least_buffer_and_single_bytes(self):
        self.check(self.files(document(300), capacity=64), document(300), 11)
        self.check(self.files(document(30), most=1), document(30), 31)
        files = Files(self.agent, FileCard(), 63)
        self.assertEqual((Status.BUFFER_TOO_SMALL, []), (files.run("read", DG2)[0], files.commands))

    def test_a_limit_is_learned_once_and_a_tiny_hint_is_not_it(self):
        for status in ("6700", "6B00", "6CA0", "6C0E"):
            files = self.files(document(1600), rule=above(160, status))
            self.check(files, document(1600), 17)
            self.check(files, document(2000), 14, DG3)

    def test_a_short_file_teaches_no_limit(self):
        files = self.files(document(400)[:300], rule=lambda _, le, left: sw("6700") * (le > left))
        self.assertEqual((Status.FILE_CUT_SHORT, document(400)[:300]), files.run("read", DG2))
        self.check(files, document(2000), 10, DG3)

    def test_a_card_that_wants_the_exact_length(self):
        exact = lambda _, le, left: bytes([0x6C, left]) if left < 200 and le != left else None  # noqa: E731
        self.check(self.files(document(40) + bytes(9), rule=exact), document(40), 3)

    def test_a_card_that_cannot_reach_32767_with_b0(self):
        files = self.files(document(33000))
        files.card = lambda c: (
            sw("6700") if c[1] == 0xB0 and int.from_bytes(c[2:4]) + c[4] > 0x7FFF else self.card(c)
        )
        self.assertEqual((Status.OK, document(33000)[32400:]), files.raw(DG2, 32400))
        self.assertLessEqual(len(files.commands), 7)

    def test_a_raw_read_finds_the_end_and_keeps_to_its_range(self):
        files = self.files(bytes(500))
        self.assertEqual((Status.OK, bytes(500)), files.raw(DG2))
        self.assertEqual(6, len(files.commands))
        self.assertEqual((Status.OK, document(2000)[700:1000]), files.raw(DG3, 700, 300))
        self.assertEqual((Status.OK, b""), files.raw(DG3, 2000))
        self.assertEqual((Status.OK, b""), files.raw(DG3, 0, 0))

    def test_each_failure_has_its_name(self):
        for content, status in [
            (bytes(9), Status.FILE_BLANK),
            (b"\xff" * 9, Status.FILE_BLANK),
            (b"", Status.FILE_BLANK),
            (sw("7580"), Status.MALFORMED),
            (sw("758480000000"), Status.MALFORMED),
            (sw("7F818100"), Status.MALFORMED),
        ]:
            self.assertEqual((status, b""), self.files(content).run("read", DG2))
        for word, status in [("6982", Status.LOCKED), ("6581", Status.REFUSED)]:
            files = self.files(document(9), rule=above(0, word))
            self.assertEqual((status, sw(word)), (files.run("read", DG2)[0], files.message))
        self.assertEqual(Status.NOT_FOUND, files.run("read", 0x0107)[0])
        self.assertEqual(Status.STATE, files.run("resume")[0])
        self.assertEqual(Status.ARGUMENT, files.run("select", bytes(17))[0])
        self.assertEqual(Status.CONTEXT_SIZE, files.call("files_start", 4)[0])

    def test_corrupted_data_are_not_delivered(self):
        files = self.files(document(9))
        files.card = lambda c: self.card(c)[:-2] + sw("6281" if c[1] == 0xB0 else "9000")
        self.assertEqual((Status.REFUSED, b""), files.run("read", DG2))

    def test_no_read_follows_a_refused_application(self):
        files = Files(self.agent, FileCard(master={DG2: document(9)}))
        self.assertEqual(Status.NOT_FOUND, files.run("select", b"other")[0])
        self.assertEqual((Status.NOT_FOUND, b""), files.run("read", DG2))

    def test_a_search_does_not_change_which_file_an_id_means(self):
        master = {0x011C: tlv(0x31, PACE_INFO), 0x011D: document(20)}
        files = Files(self.agent, FileCard(master, {0x011C: sw("420100"), 0x011D: document(30)}))
        files.run("select", EMRTD)
        self.assertEqual((13, 2), files.suite())
        self.check(files, document(30), 3, 0x011D)
        files.run("select", b"")
        self.check(files, document(20), 2, 0x011D)

    def test_a_job_resumes_after_other_commands_by_either_way(self):
        for refuses_ids in (False, True):
            files = self.files(document(900))
            files.card = lambda c, no=refuses_ids: (
                sw("6A80") if no and c[2] == 2 and c[1] == 0xA4 else self.card(c)
            )
            start = files.run("read", DG2, pieces=2)[1]
            self.card.select(0, b"")
            self.assertEqual((Status.OK, document(900)[len(start) :]), files.run("resume"))

    def test_answers_in_parts_fit_any_buffer(self):
        for capacity, size in [(64, 1), (255, 48), (246, 256), (1500, 100)]:
            files = self.files(document(260), capacity, lambda c, size=size: in_parts(c, size))
            self.check(files, document(260), 300)

    def test_a_card_cannot_keep_a_job_going(self):
        for answer, status, most in [
            ("6110", Status.MALFORMED, 17),
            ("AB6110", Status.BUFFER_TOO_SMALL, 251),
            ("6883", Status.REFUSED, 3),
            ("", Status.MALFORMED, 1),
        ]:
            files = Files(self.agent, lambda _, answer=answer: sw(answer))
            self.assertEqual(status, files.run("read", 0x011D)[0])
            self.assertLessEqual(len(files.commands), most)
        files = self.files(document(9), rule=lambda _, le, _left: bytes([0x6C, le - 1]))
        self.assertEqual((Status.REFUSED, 17), (files.run("read", DG2)[0], len(files.commands)))

    def protected(self, *exchanges):
        """Each exchange is a plain command's header, data and Le, and a function of the session."""
        vector, script = card.handshake(1), iter(exchanges)
        Terminal(self.agent).establish(vector)
        session = card.Session(vector)

        def transmit(command):
            header, data, le, answer = next(script)
            self.assertEqual(session.command(sw(header), data, le), command)
            return answer(session)

        return transmit

    def test_61xx_under_the_protection_is_fetched_under_it(self):
        transmit = self.protected(
            ("00A4020C", sw("011D"), 0, lambda s: s.response()),
            ("00B00000", b"", 223, lambda s: s.response(status=sw("6109"))[:-2] + card.OK),
            ("00C00000", b"", 9, lambda s: s.response(document(9))),
        )
        outcome = Files(self.agent, transmit).run("read", 0x011D, protected=1)
        self.assertEqual((Status.OK, document(9)), outcome)

    def test_a_bare_status_never_ends_a_file_and_the_job_stays_protected(self):
        select = ("00A4020C", sw("011D"), 0, lambda s: s.response())
        files = Files(
            self.agent, self.protected(select, ("00B00000", b"", 1, lambda _: sw("6B00")))
        )
        outcome = files.run("read_raw", 0x011D, bytes(4), (1).to_bytes(4), protected=1)
        self.assertEqual((Status.SESSION_LOST, b""), outcome)
        self.assertEqual((Status.ARGUMENT, []), (files.run("resume")[0], files.commands))


@on_every_target
class Searching:
    def suite(self, content, **options):
        return Files(self.agent, FileCard({0x011C: content}), **options).suite()

    def test_the_suite_may_stand_anywhere_in_a_long_file(self):
        filler = tlv(0x30, sw("0603883701") + tlv(4, bytes(700))) + OTHER_INFO * 90
        for entries in (filler + PACE_INFO, PACE_INFO + filler):
            self.assertEqual((13, 2), self.suite(tlv(0x53, tlv(0x31, entries)), capacity=64))

    def test_it_chooses_as_the_chooser_does_in_every_public_file(self):
        paths = sorted(reference("vectors/cardaccess").glob("*.hex"))
        self.assertGreater(len(paths), 20)
        for path in paths:
            content = sw(path.read_text())
            status, suite = self.agent.call("choose_suite", content)
            self.assertEqual(status or tuple(suite), self.suite(content, capacity=64), path.name)
            wider = Files(self.agent, FileCard({0x011C: content})).suite(ALL_EXTRAS)
            status, suite = self.agent.call("choose_wider_suite", content, ALL_EXTRAS)
            self.assertEqual(status or tuple(suite), wider, path.name)

    def test_it_follows_the_rules_that_java_follows(self):
        rows = [row for _, row in vectors.rules("card-access")]
        self.assertGreaterEqual(len(rows), 40)
        for name, outcome, content in rows:
            is_suite = outcome[:3] in ("gm-", "im-")
            expected = tuple(suite_named(outcome)) if is_suite else status_named(outcome)
            # A search takes a blank file for none, as Java's does.
            expected = expected if any(sw(content)) else Status.NO_PACE
            files = Files(self.agent, FileCard({0x011C: sw(content)}, most=7))
            self.assertEqual(expected, files.suite(ALL_EXTRAS), name)

    def test_a_card_without_the_file_costs_five_commands(self):
        files = Files(self.agent, FileCard())
        self.assertEqual(Status.NO_PACE, files.suite())
        expected = ["00A4020C02011C", "00A4000C023F00", "00A4000C", "00A4020C02011C", "00B09C00DF"]
        self.assertEqual(expected, files.commands)
        self.assertEqual(Status.STATE, files.call("files_suite")[0])

    def test_blank_differs_from_damaged(self):
        self.assertEqual(Status.NO_PACE, self.suite(bytes(64)))
        self.assertEqual(Status.MALFORMED, self.suite(sw("AB0100")))
        self.assertEqual(Status.MALFORMED, self.suite(sw("3183010001")))
        self.assertEqual((13, 2), self.suite(tlv(0x31, PACE_INFO + sw("3020FF"))))


class Budget(unittest.TestCase):
    def test_the_whole_example_keeps_to_its_ram_and_to_short_steps(self):
        vector, content = card.handshake(1), document(500)
        session = card.Session(vector)
        answers = []
        for data in (b"", b"", content[:223], content[223:446], content[446:]):
            session.counter += 1  # For the command.
            answers.append(session.response(data))
        answers[2:3] = [answers[2][:200] + sw("612A"), answers[2][200:]]
        call, read = files_bench.run(vector, answers, len(content))
        self.assertEqual((Status.OK, content), (call.result, read))
        self.assertLessEqual(call.stack, 3328)
        self.assertLessEqual(call.longest_step, 150_000)


class Fuzzing(unittest.TestCase):
    def test_the_file_layer_survives_it(self):
        corpus = Path(self.enterContext(tempfile.TemporaryDirectory()))
        access = tlv(0x31, OTHER_INFO + PACE_INFO)
        answers = [sw("9000"), access[:9] + sw("611C"), access[9:] + sw("9000"), sw("6700")]
        answers += [sw("6F006700"), sw("6C05"), sw("5301AA9000"), sw("6B00")]
        for job in (0, 2, 4, 6, 7, 14, 128):
            script = b"".join(bytes([len(answer)]) + answer for answer in answers)
            (corpus / str(job)).write_bytes(bytes([job, 191]) + script)
        (corpus / "access").write_bytes(b"\xff\0" + access)
        command = [BUILD / "fuzz_files", "-seed=1", "-runs=10000", "-max_len=600", corpus]
        run = subprocess.run(command, cwd=BUILD, capture_output=True, text=True, check=False)
        self.assertEqual(0, run.returncode, run.stderr[-4000:])
        self.assertIn("Done 10000 runs", run.stderr)
