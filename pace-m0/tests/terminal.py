"""The public eID API, through an agent."""

from enum import IntEnum


class Status(IntEnum):
    """Written out, so that a change of a number in pace.h fails the tests."""

    OK = 0
    AGAIN = 1
    SEND = 2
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


ALLOW_LAST_TRY = 1
ALL_STEPS = 0xFFFF


class Terminal:
    def __init__(self, agent):
        self.call = agent.call

    def start(self, vector, flags=0, random=None, size_error=0):
        suite = [vector["parameter_id"][0], vector["protocol_oid"][-1]]
        options = bytes([*suite, vector["password_ref"][0], flags])
        if random is None:
            random = vector["map_terminal_private"] + vector["terminal_private"]
        chat = vector.get("chat", b"")
        return self.call("start", options, vector["password"], chat, random, size_error)[0]

    def handshake(self, response=b"", capacity=96, steps=ALL_STEPS):
        return self.call("handshake", response, max(capacity, len(response)), steps)

    def channel(self, message, capacity=0, steps=ALL_STEPS):
        """Without a capacity, the buffer ends where the message does."""
        return self.call("channel", message, max(capacity, len(message)), steps)

    def answer(self, vector, count, **options):
        """Starts, and gives the first of the vector's responses. Returns the commands."""
        assert self.start(vector, **options) == Status.OK
        commands = []
        for i in range(count + 1):
            status, command = self.handshake(vector[f"apdu.{i}.response"] if i else b"")
            assert status == (Status.SEND if i < 5 else Status.OK), f"{status} after {i} answers"
            commands.append(command)
        return commands[:5]

    def establish(self, vector):
        """Returns the commands, and the bytes of the pace_card_info."""
        commands = self.answer(vector, 5)
        status, info = self.call("finish", 0)
        assert status == Status.OK
        return commands, info

    def is_wiped(self, context):
        return self.call(f"{context}_is_wiped")[0] == 1
