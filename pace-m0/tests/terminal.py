"""The public eID API, through an agent."""

from enum import IntEnum

from tools import vectors


class Status(IntEnum):
    """Written out, so that a change of a number in pace.h fails the tests."""

    OK = 0
    AGAIN = 1
    SEND = 2
    DATA = 4
    ARGUMENT = -1
    CONTEXT_SIZE = -2
    STATE = -3
    BUFFER_TOO_SMALL = -4
    RANDOM = -5
    PASSWORD_FORMAT = -6
    BAD_COMMAND = -7
    NO_PACE = -10
    NO_USABLE_SUITE = -11
    WRONG_PASSWORD = -20
    PASSWORD_SUSPENDED = -21
    PASSWORD_BLOCKED = -22
    PASSWORD_DEACTIVATED = -23
    REFUSED = -24
    SESSION_LOST = -25
    MALFORMED = -30
    BAD_KEY = -31
    NOT_AUTHENTIC = -32
    BAD_MAC = -33
    NOT_FOUND = -40
    LOCKED = -41
    FILE_BLANK = -42
    FILE_CUT_SHORT = -43


ALLOW_LAST_TRY = 1
INTEGRATED_MAPPING, LARGE_CURVES = 0x10, 0x20
ALL_STEPS = 0xFFFF
SMALL, LARGE, BAC = range(3)


def kind_of(vector):
    return {"small": SMALL, "large": LARGE, "bac": BAC}[vectors.context_of(vector)]


class Terminal:
    def __init__(self, agent, kind=SMALL):
        self.call, self.kind = agent.call, kind
        self.call("use", kind)

    def start(self, vector, flags=0, random=None, size_error=0, prepared=False):
        password = vector["mrz_information" if self.kind == BAC else "password"]
        options = vectors.suite_of(vector) + vector.get("password_ref", b"\x01") + bytes([flags])
        random = vectors.random_bytes(vector) if random is None else random
        operation = "start_prepared" if prepared else "start"
        return self.call(operation, options, password, vector.get("chat", b""), random, size_error)[
            0
        ]

    def handshake(self, response=b"", capacity=None, steps=ALL_STEPS):
        """Without a capacity, the buffer has the one that pace.h asks for."""
        capacity = capacity or (128 if self.kind == LARGE else 96)
        return self.call("handshake", response, max(capacity, len(response)), steps)

    def channel(self, message, capacity=0, steps=ALL_STEPS):
        """Without a capacity, the buffer ends where the message does."""
        return self.call("channel", message, max(capacity, len(message)), steps)

    def answer(self, vector, count, **options):
        """Starts, and gives the first of the vector's responses. Returns the commands."""
        assert self.start(vector, **options) == Status.OK
        commands, total = [], len(vectors.responses(vector))
        for i in range(count + 1):
            status, command = self.handshake(vector[f"apdu.{i}.response"] if i else b"")
            assert status == (Status.SEND if i < total else Status.OK), (
                f"{status} after {i} answers"
            )
            commands.append(command)
        return commands[:total]

    def establish(self, vector, **options):
        """Returns the commands, and the bytes of the pace_card_info."""
        commands = self.answer(vector, len(vectors.responses(vector)), **options)
        status, info = self.call("finish", 0)
        assert status == Status.OK
        return commands, info

    def is_wiped(self, context):
        return self.call(f"{context}_is_wiped")[0] == 1
