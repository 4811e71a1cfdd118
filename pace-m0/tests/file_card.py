"""A card's files without secure messaging, and the file layer through an agent."""

from .card import OK, tlv
from .terminal import Status

EMRTD = bytes.fromhex("A0000002471001")
sw = bytes.fromhex


class FileCard:
    """`rule(offset, le, left)` may return a status word that refuses a read."""

    def __init__(self, master=None, application=None, rule=lambda *_: None, most=256):
        self.master, self.application = master or {}, application or {}
        self.folder, self.file, self.rule, self.most = self.master, None, rule, most

    def __call__(self, command):
        if command[1] == 0xA4:
            return self.select(command[2], command[5:])
        le, offset = command[-1] or 256, int.from_bytes(command[2:4])
        if command[1] == 0xB1:
            answer = self.read(int.from_bytes(command[7:-1]), le, 2 + (le > 130))
            return tlv(0x53, answer[:-2]) + OK if len(answer) > 2 else answer
        if command[2] & 0x80:
            if 0x100 | command[2] & 0x1F not in self.folder:
                return sw("6A82")
            self.file, offset = self.folder[0x100 | command[2] & 0x1F], command[3]
        assert offset + le <= 0x8000, "B0 reaches past 32,767"
        return self.read(offset, le, 0)

    def select(self, how, name):
        if how == 2 and int.from_bytes(name) in self.folder:
            self.file = self.folder[int.from_bytes(name)]
        elif how == 0 or name == EMRTD:
            self.folder, self.file = self.application if how else self.master, None
        else:
            return sw("6A82")
        return OK

    def read(self, offset, le, wrapper):
        left = len(self.file) - offset
        refusal = sw("6B00") if left <= 0 else self.rule(offset, le - wrapper, left)
        return refusal or self.file[offset : offset + min(le - wrapper, self.most)] + OK


def in_parts(card, size):
    """Hands every answer over with 61xx."""
    waiting = b""

    def transmit(command):
        nonlocal waiting
        fetching = command[1] == 0xC0
        waiting = waiting if fetching else card(command)
        count = min(size, command[-1] or 256) if fetching else 0
        if len(waiting) - 2 <= count:
            return waiting
        part, waiting = waiting[:count], waiting[count:]
        return part + bytes([0x61, (len(waiting) - 2) % 256])

    return transmit


class Files:
    def __init__(self, agent, card, capacity=255):
        self.call, self.card, self.capacity = agent.call, card, capacity
        self.commands, self.message = [], b""
        assert self.call("files_start", 0)[0] == Status.OK

    def run(self, job, *arguments, protected=0, pieces=-1):
        """Returns the status and the data. It stops after so many pieces."""
        status, data = self.call(f"files_{job}", *arguments)[0], b""
        buffer, length, self.commands = bytes(self.capacity), 0, []
        while status >= 0 and pieces != 0:
            status, reply = self.call("files_step", buffer, length, protected)
            buffer, length = reply[:-4], int.from_bytes(reply[-4:])
            self.message = buffer[:length]
            if status == Status.SEND:
                self.commands.append(self.message.hex().upper())
                answer = self.card(self.message)
                buffer, length = answer + buffer[len(answer) :], len(answer)
            elif status == Status.DATA:
                data, pieces = data + self.message, pieces - 1
            else:
                break
        return Status(status), data

    def raw(self, file_id, offset=0, length=2**32 - 1):
        return self.run("read_raw", file_id, offset.to_bytes(4), length.to_bytes(4))

    def suite(self, extras=0):
        status = self.run("find_suite", extras)[0]
        return tuple(self.call("files_suite")[1]) if status == Status.OK else status
