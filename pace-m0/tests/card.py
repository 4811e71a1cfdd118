"""The standard's textbook steps on OpenSSL and Python's integers, for inputs that no file has."""

import hashlib
import random
from functools import cache

from cryptography.hazmat.decrepit.ciphers.algorithms import TripleDES
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.cmac import CMAC

from generator.curves import BRAINPOOL, BRAINPOOL_384, NIST, NIST_384

CURVES = {12: NIST, 13: BRAINPOOL}
ALL_CURVES = CURVES | {15: NIST_384, 16: BRAINPOOL_384}
OPENSSL_CURVES = {
    12: ec.SECP256R1(),
    13: ec.BrainpoolP256R1(),
    15: ec.SECP384R1(),
    16: ec.BrainpoolP384R1(),
}
OK = b"\x90\x00"
DES = 1

# c0 and c1 of Integrated Mapping, by the nonce's length.
EXPANSION = {
    16: ("A668892A7C41E3CA739F40B057D85904", "A4E136AC725F738B01C1F60217C188AD"),
    32: (
        "D463D65234124EF7897054986DCA0A174E28DF758CBAA03F240616414D5A1676",
        "54BD7255F0AAF831BEC3423FCF39D69B6CBF066677D0FAAE5AADD99DF8E53517",
    ),
}


def coordinates(curve_id, point):
    return b"".join(c.to_bytes(ALL_CURVES[curve_id].bits // 8) for c in point)


def times_g(curve_id, scalar):
    """x and y. Every point here is a known multiple of G, so OpenSSL does all the arithmetic."""
    scalar %= ALL_CURVES[curve_id].n
    if scalar == 0:
        return b""
    point = ec.derive_private_key(scalar, OPENSSL_CURVES[curve_id]).public_key().public_numbers()
    return coordinates(curve_id, (point.x, point.y))


def times_point(curve_id, scalar, point):
    """For a generator of Integrated Mapping, which is no known multiple of G."""
    curve, total = ALL_CURVES[curve_id], point
    for bit in f"{scalar % curve.n:b}"[1:]:
        total = curve.add(total, total)
        total = curve.add(total, point) if bit == "1" else total
    return coordinates(curve_id, total)


def tlv(tag, value):
    size = len(value).to_bytes(1 + (len(value) > 255))
    prefix = bytes([0x80 + len(size)]) if len(value) > 127 else b""
    return tag.to_bytes(1 + (tag > 255)) + prefix + size + value


def answer(*objects):
    return tlv(0x7C, b"".join(objects)) + OK


def block_size(cipher):
    return 8 if cipher == DES else 16


def encrypt(key, data, iv=None, cipher=2):
    algorithm = TripleDES((key * 3)[:24]) if cipher == DES else algorithms.AES(key)
    return Cipher(algorithm, modes.CBC(iv or bytes(block_size(cipher)))).encryptor().update(data)


def mac(key, data, cipher=2):
    if cipher == DES:
        chain = encrypt(key[:8], data[:-8], cipher=DES)[-8:]
        return encrypt(key, data[-8:], chain, DES)
    cmac = CMAC(algorithms.AES(key))
    cmac.update(data)
    return cmac.finalize()[:8]


def pad(data, cipher=2):
    return data + b"\x80" + bytes(-(len(data) + 1) % block_size(cipher))


def kdf(secret, counter, cipher):
    digest = hashlib.sha1 if cipher <= 2 else hashlib.sha256
    return digest(secret + counter.to_bytes(4)).digest()[: 8 * max(cipher, 2)]


def integrated_generator(curve, cipher, s, t):
    """ICAO Doc 9303 part 11, 4.4.3.3.2 and appendix B. Returns the point and its branch."""
    c0, c1 = map(bytes.fromhex, EXPANSION[len(s)])
    p, a, b, key, output = curve.p, curve.a, curve.b, t, b""
    while 8 * len(output) < curve.bits + 64:
        key = encrypt(key, c0 if output else s, cipher=cipher)[: len(t)]
        output += encrypt(key, c1, cipher=cipher)
    u = int.from_bytes(output) % p
    alpha = -u * u
    x = -b * pow(a, -1, p) * (1 + pow(alpha + alpha**2, -1, p)) % p
    h = x**3 + a * x + b
    root = pow(h, p - 1 - (p + 1) // 4, p)
    is_square = root**2 * h % p == 1
    return (x, root * h % p) if is_square else (alpha * x % p, root * u**3 * h % p), is_square


@cache
def handshake(seed, curve=13, cipher=2, nonce_length=16, integrated=False, **chosen):
    """As in test-vectors/. `chosen` may fix the nonce s, and the keys x, sk, y and card."""
    rng, width = random.Random(seed), ALL_CURVES[curve].bits // 8
    drawn = {name: rng.randrange(1, ALL_CURVES[curve].n) for name in ("x", "sk", "y", "card")}
    n = drawn | {"s": rng.getrandbits(8 * nonce_length)} | chosen
    password, nonce = b"%06d" % rng.randrange(10**6), n["s"].to_bytes(nonce_length)
    oid = bytes.fromhex("04007F0007020204") + bytes([4 if integrated else 2, cipher])
    password_key = kdf(password, 3, cipher)

    if integrated:
        t = rng.randbytes(len(password_key))
        generator, branch = integrated_generator(ALL_CURVES[curve], cipher, nonce, t[:nonce_length])
        mapping, card_mapping = {"map_nonce_t": t, "is_square": bytes([branch])}, b""
    else:
        mapping = {"map_terminal_private": n["x"].to_bytes(width)}
        card_mapping = b"\x04" + times_g(curve, n["y"])

    def key(scalar):
        if integrated:
            return b"\x04" + times_point(curve, scalar, generator)
        return b"\x04" + times_g(curve, (n["s"] + n["x"] * n["y"]) * scalar)

    shared = key(n["sk"] * n["card"])[1 : 1 + width]
    k_enc, k_mac = kdf(shared, 1, cipher), kdf(shared, 2, cipher)
    token_input = tlv(0x7F49, tlv(0x06, oid) + tlv(0x86, key(n["sk"])))
    token = mac(k_mac, pad(token_input, DES) if cipher == DES else token_input, cipher)
    responses = [
        OK,
        answer(tlv(0x80, encrypt(password_key, nonce, cipher=cipher))),
        answer(tlv(0x82, card_mapping)),
        answer(tlv(0x84, key(n["card"]))),
        answer(tlv(0x86, token)),
    ]
    return {
        "protocol_oid": oid,
        "parameter_id": bytes([curve]),
        "password_ref": b"\x02",
        "password": password,
        **mapping,
        "terminal_private": n["sk"].to_bytes(width),
        "k_enc": k_enc,
        "k_mac": k_mac,
    } | {f"apdu.{i + 1}.response": response for i, response in enumerate(responses)}


def bac_sealed(mrz, plain):
    seed = hashlib.sha1(mrz).digest()[:16]
    cryptogram = encrypt(kdf(seed, 1, DES), plain, cipher=DES)
    return cryptogram + mac(kdf(seed, 2, DES), pad(cryptogram, DES), DES)


def bac(seed, **chosen):
    """As in test-vectors/, but that no parity is adjusted. `chosen` may fix nonces and keys."""
    rng = random.Random(seed)
    sizes = {"rnd_chip": 8, "rnd_terminal": 8, "k_chip": 16, "k_terminal": 16}
    v = {name: rng.randbytes(size) for name, size in sizes.items()} | chosen
    mrz = b"%024d" % rng.randrange(10**24)
    shared = bytes(a ^ b for a, b in zip(v["k_chip"], v["k_terminal"], strict=True))
    return v | {
        "mrz_information": mrz,
        "session_k_enc": kdf(shared, 1, DES),
        "session_k_mac": kdf(shared, 2, DES),
        "ssc": v["rnd_chip"][4:] + v["rnd_terminal"][4:],
        "apdu.1.response": v["rnd_chip"] + OK,
        "apdu.2.response": bac_sealed(mrz, v["rnd_chip"] + v["rnd_terminal"] + v["k_chip"]) + OK,
    }


def apdu(header, data=b"", le=0, extended=False):
    width = 2 if extended else 1
    body = len(data).to_bytes(width) + data if data else b""
    body += (le % 256**width).to_bytes(width) if le else b""
    return header + (b"\0" if extended and body else b"") + body


class Session:
    """Secure messaging. Each message counts the counter up."""

    def __init__(self, vector):
        prefix = "session_" if "ssc" in vector else ""
        self.k_enc, self.k_mac = vector[prefix + "k_enc"], vector[prefix + "k_mac"]
        self.cipher = DES if prefix else vector["protocol_oid"][-1]
        self.counter = int.from_bytes(vector.get("ssc", b""))

    def cryptogram(self, padded):
        """For the next message."""
        iv = None if self.cipher == DES else encrypt(self.k_enc, (self.counter + 1).to_bytes(16))
        return encrypt(self.k_enc, padded, iv, self.cipher)

    def _data_object(self, data, odd):
        if not data:
            return b""
        encrypted = self.cryptogram(pad(data, self.cipher))
        return tlv(0x85, encrypted) if odd else tlv(0x87, b"\x01" + encrypted)

    def signed(self, objects, header=b""):
        size = block_size(self.cipher)
        self.counter = (self.counter + 1) % 256**size
        padded = b"".join(pad(part, self.cipher) for part in (header, objects) if part)
        return objects + tlv(
            0x8E, mac(self.k_mac, self.counter.to_bytes(size) + padded, self.cipher)
        )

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
