"""The agent of agent.c, the reference implementation, and the published vectors."""

import atexit
import runpy
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from types import SimpleNamespace

from tests import targets
from tools import BUILD, M4, qemu, vectors
from tools.vectors import Vector

from ..bench.logins import VECTORS, device_random, messages, protocol_of, recorded

reference = SimpleNamespace(**runpy.run_path(str(VECTORS / "reference.py")))
RUNS = sorted(path.stem for path in VECTORS.glob("*pace*.properties"))

HOST, QEMU_M0, QEMU_M4 = TARGETS = "host", "m0", "m4"
OK = 0
ARGUMENT, CONTEXT_SIZE, STATE, BUFFER_TOO_SMALL, RANDOM, PASSWORD_FORMAT = -1, -2, -3, -4, -5, -6
WRONG_PASSWORD, MALFORMED, BAD_KEY = -20, -30, -31


def published(name: str) -> Vector:
    return vectors.read(targets.reference(f"vectors/curve25519/{name}.properties"))


def fields(*values: bytes) -> bytes:
    return b"".join(bytes([len(value)]) + value for value in values)


def login_script(
    name: str, requests: Sequence[bytes] | None = None, capacity: int = 0, **changes: bytes
) -> bytes:
    """A recorded run, with other messages from the client or other values if they are given."""
    run = recorded(name) | changes
    secret = run.get("record", b"") if "decoy" in run else run.get("password_key", run["password"])
    return fields(
        run["message.1"][:1],
        bytes([capacity or protocol_of(name).capacity]),
        device_random(run),
        secret,
        run.get("channel_id", b""),
        run.get("device_data", run.get("decoy", b"")),
        *(messages(run, 1) if requests is None else requests),
    )


@dataclass(frozen=True)
class Outcome:
    client_data: bytes
    answers: list[bytes]
    status: int
    key: bytes


def signed(field: bytes) -> int:
    return int.from_bytes(field, signed=True)


class Agent:
    def __init__(self, command: Sequence[str]) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(["timeout", "600", *command], stdin=pipe, stdout=pipe)
        atexit.register(self.process.communicate, bytes(2))

    def exchange(self, request: bytes) -> list[bytes]:
        self.process.stdin.write(len(request).to_bytes(2) + request)
        self.process.stdin.flush()
        header = self.process.stdout.read(2)
        if len(header) != 2:
            agent.cache_clear()
            raise RuntimeError("the agent crashed or hangs")
        rest, values = self.process.stdout.read(int.from_bytes(header)), []
        while rest:
            values.append(rest[1 : 1 + rest[0]])
            rest = rest[1 + rest[0] :]
        return values

    def ask(self, name: str, *values: bytes) -> list[bytes]:
        return self.exchange(fields(name.encode(), *values))

    def login(self, script: bytes) -> Outcome:
        data, *answers, status, key = self.exchange(fields(b"L") + script)
        return Outcome(data, answers, signed(status), key)


@cache
def agent(target: str) -> Agent:
    """On the host it is the portable C, under ASan and UBSan."""
    if target == HOST:
        return Agent([str(BUILD / "agent-25519")])
    if target == QEMU_M4:
        return Agent(qemu.command(M4 / "agent-25519.elf", "none"))
    return Agent(qemu.command(BUILD / "agent-25519.elf", "none"))


def each(*cases):
    """Runs a test once for each case: one more argument, or a plain tuple of them."""

    def decorate(test):
        def run(self, *arguments):
            for case in cases:
                with self.subTest(case):
                    test(self, *arguments, *(case if type(case) is tuple else [case]))

        return run

    return decorate


def on(*chosen_targets):
    """Runs a test with the agent of each target."""

    def decorate(test):
        return each(*chosen_targets)(lambda self, target: test(self, agent(target)))

    return decorate
