#!/usr/bin/env python3
"""Writes the whole-run vectors beside this file. --check only says whether they are current."""

import hashlib
import hmac
import itertools
import sys
from pathlib import Path

from reference import CURVE25519, elligator2, number, salsa20_block, sha512, x25519

STRONG, PARTIAL = 1, 2


class Run(dict):
    """The values of one file. Its name seeds the random ones."""

    def __init__(self, name, **values):
        super().__init__(values)
        self.name = name

    def draw(self, key, length):
        return self.note(key, hashlib.shake_256(f"{self.name}/{key}".encode()).digest(length))

    def note(self, key, value):
        self[key] = value
        return value

    def exchange(self, family, *bodies):
        for index, body in enumerate(bodies, 1):
            self[f"message.{index}"] = bytes([family | index]) + body

    def text(self):
        lines = [f"{key} = {value.hex().upper()}".rstrip() for key, value in self.items()]
        return "\n".join(["format_version = 1", *lines, ""])


def lv_cat(*fields):
    return b"".join(bytes([len(field)]) + field for field in fields)


def map_narrow(digest):
    return elligator2(number(digest[:32]) % 2**255)


def pace(name, password):
    run = Run(name, password=password)
    key = run.note("password_key", sha512(b"PACE25519-1 password", password)[:32])
    s, n, ya = run.draw("s", 16), run.draw("n", 8), run.draw("device_scalar", 32)
    t, yb = run.draw("t", 16), run.draw("client_scalar", 32)
    z = bytes(a ^ b for a, b in zip(s, salsa20_block(key, n)[:16], strict=True))
    generator = run.note("generator", map_narrow(sha512(s, t)))
    device, client = x25519(ya, generator), x25519(yb, generator)
    digest = sha512(run.note("shared_secret", x25519(ya, client)))
    run.note("key", digest[:32])
    run.exchange(0x10, b"", n + z, t, device, client, digest[32:48], digest[48:], b"")
    return run


def cpace(name, password, channel, client_data, device_data):
    run = Run(name, password=password, channel_id=channel)
    run.update(client_data=client_data, device_data=device_data)
    sid = run.draw("session_id", 16)
    ya, yb = run.draw("client_scalar", 32), run.draw("device_scalar", 32)
    padding = bytes(128 - 1 - len(lv_cat(b"CPace255", password)))
    digest = sha512(lv_cat(b"CPace255", password, padding, channel, sid))
    generator = run.note("generator", map_narrow(digest))
    client = lv_cat(x25519(ya, generator), client_data)
    device = lv_cat(x25519(yb, generator), device_data)
    shared = run.note("shared_secret", x25519(ya, x25519(yb, generator)))
    isk = run.note("key", sha512(lv_cat(b"CPace255_ISK", sid, shared), client, device))
    mac_key = sha512(b"CPaceMac", sid, isk)
    tags = [hmac.digest(mac_key, part, "sha512")[:16] for part in (client, device)]
    run.exchange(0x20, lv_cat(sid) + client, device, *tags)
    return run


def aucpace(name, flags, username, password, channel, cost=(4, 2, 1), known=True):
    run = Run(name, username=username, password=password, channel_id=channel)
    salt_point = elligator2(
        number(sha512((b"AuCPace25519" + password).ljust(128, b"\0"), username))
    )

    def scalar_w(stored):
        salt = x25519(stored, salt_point) if flags & STRONG else stored
        n, r, p = 2 ** cost[0], cost[1], cost[2]
        return hashlib.scrypt(password + username, salt=salt, n=n, r=r, p=p, maxmem=2**26, dklen=32)

    def record(stored, verifier):
        points = x25519(x, verifier) + x25519(x) if flags & PARTIAL else verifier + bytes(32)
        return bytes([1, flags, *cost]) + stored + points

    def generator(secret):
        padded = (b"CPace25519-1" + secret).ljust(128, b"\0")
        return elligator2(number(sha512(padded, sid, channel)))

    x, ya = run.draw("x", 32), run.draw("device_scalar", 32)
    sid, r, yb = run.draw("session_id", 16), run.draw("blinding", 32), run.draw("client_scalar", 32)
    seed, verifier = run.draw("decoy_seed", 32), x25519(run.draw("decoy_scalar", 32))
    run.note("decoy", record(seed, verifier))
    if known:
        stored = run.draw("salt_or_q", 32)
        verifier = x25519(scalar_w(stored))
        run.note("record", record(stored, verifier))
    else:
        stored = sha512(b"AuCPace decoy", seed, username)[:32]

    blinded = x25519(r, salt_point)
    salt_field = x25519(stored, blinded) if flags & STRONG else stored
    device = x25519(ya, run.note("generator", generator(x25519(x, verifier))))
    client = x25519(yb, generator(x25519(scalar_w(stored), x25519(x))))
    isk = sha512(b"CPace25519-2", sid, x25519(yb, device), device, client)
    run.exchange(
        0x30,
        sid + blinded + lv_cat(username),
        bytes([flags & STRONG, *cost]) + salt_field + x25519(x) + device,
        client + sha512(b"AuCPace25-Tb", isk)[:16],
        sha512(b"AuCPace25-Ta", isk)[:16],
    )
    if known:
        run.note("key", sha512(b"AuCPace25519", isk))
    else:
        run["message.4"] = bytes([0x0F, 1])
    return run


def low_order_points():
    """Every 32-byte string that X25519 sends to zero."""
    curve = CURVE25519
    found = {0, 1, curve.p - 1}
    for u in itertools.count(2):
        x, z = curve.ladder(curve.order, u)
        if z and curve.is_on_curve(u):
            found.add(x * pow(z, -1, curve.p) % curve.p)
        if len(found) == 5:
            break
    values = sorted(found) + [curve.p, curve.p + 1]
    values += [value + 2**255 for value in values]
    points = {f"point.{i}": value.to_bytes(32, "little") for i, value in enumerate(values, 1)}
    return Run("low-order-points", **points)


def runs():
    password, channel = b"correct horse", b"phone 17|sensor 4"
    unicode = "Gr\u00fc\u00dfe \u5bc6\u7801 \U0001f511".encode()
    yield low_order_points()
    yield pace("pace", password)
    yield pace("pace-shortest", b"7")
    yield pace("pace-longest", b"p" * 64)
    yield pace("pace-unicode", unicode)
    yield cpace("cpace", password, channel, b"operator", b"pH sensor")
    yield cpace("cpace-twin", b"staple eleven", channel[::-1], b"engineer", b"flowmeter")
    yield cpace("cpace-shortest", b"7", b"", b"", b"")
    yield cpace("cpace-longest", b"p" * 64, b"c" * 64, b"a" * 32, b"b" * 32)
    yield cpace("cpace-unicode", unicode, channel, b"", b"pH sensor")
    for flags, kind in enumerate(["full", "full-strong", "partial", "partial-strong"]):
        yield aucpace(f"aucpace-{kind}", flags, b"operator", password, channel)
        yield aucpace(f"aucpace-{kind}-unknown", flags, b"stranger", password, channel, known=False)
    yield aucpace("aucpace-twin", STRONG, b"engineer", b"staple eleven", channel[::-1])
    yield aucpace("aucpace-default-cost", STRONG, b"operator", password, channel, cost=(15, 8, 1))
    yield aucpace("aucpace-shortest", STRONG, b"u", b"7", b"", cost=(1, 1, 1))
    yield aucpace("aucpace-longest", STRONG, b"u" * 64, b"p" * 1024, b"c" * 64, cost=(3, 5, 3))
    yield aucpace("aucpace-unicode", PARTIAL, unicode, unicode, channel)


def main():
    folder = Path(__file__).parent
    wanted = {folder / f"{run.name}.properties": run.text() for run in runs()}
    if sys.argv[1:] == ["--check"]:
        found = {path: path.read_text() for path in folder.glob("*.properties")}
        stale = sorted(
            path.name for path in {*wanted, *found} if wanted.get(path) != found.get(path)
        )
        sys.exit(f"Not what generate.py writes: {', '.join(stale)}" if stale else 0)
    if sys.argv[1:]:
        sys.exit("Usage: generate.py [--check]")
    for path, text in wanted.items():
        path.write_text(text)


if __name__ == "__main__":
    main()
