"""The standard's textbook steps on OpenSSL and Python's integers, for inputs that no file has."""

import hashlib
import random
from functools import cache

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.cmac import CMAC

from generator.curves import BRAINPOOL, NIST

CURVES = {12: NIST, 13: BRAINPOOL}
OPENSSL_CURVES = {12: ec.SECP256R1(), 13: ec.BrainpoolP256R1()}
OK = b"\x90\x00"


def times_g(curve_id, scalar):
    """x and y. Every point here is a known multiple of G, so OpenSSL does all the arithmetic."""
    scalar %= CURVES[curve_id].n
    if scalar == 0:
        return b""
    point = ec.derive_private_key(scalar, OPENSSL_CURVES[curve_id]).public_key().public_numbers()
    return point.x.to_bytes(32) + point.y.to_bytes(32)


def tlv(tag, value):
    size = len(value).to_bytes(1 + (len(value) > 255))
    prefix = bytes([0x80 + len(size)]) if len(value) > 127 else b""
    return tag.to_bytes(1 + (tag > 255)) + prefix + size + value


def answer(*objects):
    return tlv(0x7C, b"".join(objects)) + OK


def encrypt(key, data, iv=bytes(16)):
    return Cipher(algorithms.AES(key), modes.CBC(iv)).encryptor().update(data)


def mac(key, data):
    cmac = CMAC(algorithms.AES(key))
    cmac.update(data)
    return cmac.finalize()[:8]


def pad(data):
    return data + b"\x80" + bytes(-(len(data) + 1) % 16)


@cache
def handshake(seed, curve=13, cipher=2, nonce_length=16, **chosen):
    """As in test-vectors/. `chosen` may fix the nonce s, and the keys x, sk, y and card."""
    rng = random.Random(seed)
    drawn = {name: rng.randrange(1, CURVES[curve].n) for name in ("x", "sk", "y", "card")}
    n = drawn | {"s": rng.getrandbits(8 * nonce_length)} | chosen
    password = b"%06d" % rng.randrange(10**6)
    oid = bytes.fromhex("04007F000702020402") + bytes([cipher])

    def kdf(secret, counter):
        digest = hashlib.sha1 if cipher == 2 else hashlib.sha256
        return digest(secret + counter.to_bytes(4)).digest()[: 8 * cipher]

    def key(scalar):
        return b"\x04" + times_g(curve, scalar)

    generator = n["s"] + n["x"] * n["y"]
    shared = times_g(curve, generator * n["sk"] * n["card"])[:32]
    token_input = tlv(0x7F49, tlv(0x06, oid) + tlv(0x86, key(generator * n["sk"])))
    responses = [
        OK,
        answer(tlv(0x80, encrypt(kdf(password, 3), n["s"].to_bytes(nonce_length)))),
        answer(tlv(0x82, key(n["y"]))),
        answer(tlv(0x84, key(generator * n["card"]))),
        answer(tlv(0x86, mac(kdf(shared, 2), token_input))),
    ]
    return {
        "protocol_oid": oid,
        "parameter_id": bytes([curve]),
        "password_ref": b"\x02",
        "password": password,
        "map_terminal_private": n["x"].to_bytes(32),
        "terminal_private": n["sk"].to_bytes(32),
        "k_enc": kdf(shared, 1),
        "k_mac": kdf(shared, 2),
    } | {f"apdu.{i + 1}.response": response for i, response in enumerate(responses)}


def apdu(header, data=b"", le=0, extended=False):
    width = 2 if extended else 1
    body = len(data).to_bytes(width) + data if data else b""
    body += (le % 256**width).to_bytes(width) if le else b""
    return header + (b"\0" if extended and body else b"") + body


class Session:
    """Secure messaging. Each message counts the counter up."""

    def __init__(self, vector, counter=0):
        self.k_enc, self.k_mac, self.counter = vector["k_enc"], vector["k_mac"], counter

    def cryptogram(self, padded):
        """For the next message."""
        return encrypt(self.k_enc, padded, encrypt(self.k_enc, (self.counter + 1).to_bytes(16)))

    def _data_object(self, data, odd):
        if not data:
            return b""
        encrypted = self.cryptogram(pad(data))
        return tlv(0x85, encrypted) if odd else tlv(0x87, b"\x01" + encrypted)

    def signed(self, objects, header=b""):
        self.counter += 1
        covered = self.counter.to_bytes(16) + (pad(header) if header else b"")
        return objects + tlv(0x8E, mac(self.k_mac, covered + (pad(objects) if objects else b"")))

    def command(self, header, data=b"", le=0, extended=False):
        objects = self._data_object(data, odd=header[1] & 1)
        if le:
            objects += tlv(0x97, (le % 65536).to_bytes(2)[le <= 256 :])
        header = bytes([header[0] | 0x0C]) + header[1:]
        body = self.signed(objects, header)
        extended = extended or len(body) > 255
        return apdu(header, body, 65536 if extended else 256, extended)

    def response(self, data=b"", status=OK, odd=False):
        return self.signed(self._data_object(data, odd) + tlv(0x99, status)) + status
