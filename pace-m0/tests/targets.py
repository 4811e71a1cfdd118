"""The test agent on the host, under ASan and UBSan, and as firmware on QEMU's M0 and M4."""

import atexit
import os
import select
import subprocess
import sys
import unittest
from functools import cache

from tools import BUILD, M4, PROJECT, qemu

COMMANDS = {
    "Host": [BUILD / "agent"],
    "Qemu": qemu.command(BUILD / "agent.elf", "none"),
    "QemuM4": qemu.command(M4 / "agent.elf", "none"),
}
PATIENCE_SECONDS = 60
MASKED_COMMANDS = {
    "MaskedHost": [BUILD / "agent-masked"],
    "MaskedQemu": qemu.command(BUILD / "agent-masked.elf", "none"),
}


class Agent:
    def __init__(self, command):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0)
        atexit.register(self.process.wait)
        atexit.register(self.process.kill)

    def call(self, operation, *arguments):
        """Returns the status and the reply. An argument is bytes, or a number below 2^16."""
        fields = [operation.encode()]
        fields += [a.to_bytes(2) if isinstance(a, int) else a for a in arguments]
        request = bytes([len(fields)]) + b"".join(len(f).to_bytes(2) + f for f in fields)
        self.process.stdin.write(request)
        status = int.from_bytes(self._read(1), signed=True)
        return status, self._read(int.from_bytes(self._read(2)))

    def _read(self, length):
        data = b""
        while len(data) < length:
            ready = select.select([self.process.stdout], [], [], PATIENCE_SECONDS)[0]
            more = self.process.stdout.read(length - len(data)) if ready else b""
            if not more:
                self.process.kill()
                agent.cache_clear()
                raise RuntimeError("the agent crashed or hangs")
            data += more
        return data


@cache
def agent(target):
    return Agent((COMMANDS | MASKED_COMMANDS)[target])


def on_every_target(tests):
    """Makes one TestCase of a class of tests for each target, which `self.agent` talks to."""
    for target in COMMANDS:
        members = {"agent": property(lambda _, t=target: agent(t)), "__module__": tests.__module__}
        case = type(f"{tests.__name__}On{target}", (tests, unittest.TestCase), members)
        setattr(sys.modules[tests.__module__], case.__name__, case)
    return tests


def reference(path):
    """A path in the reference folder beside the project. CI must have that folder."""
    found = PROJECT.parent / "shared" / path
    if found.exists():
        return found
    if os.environ.get("CI") == "true":
        raise AssertionError(f"{found} is missing")
    raise unittest.SkipTest(f"the reference folder has no {path}")
