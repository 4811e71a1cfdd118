"""The constants of curve.h, derived from RFC 5639 and FIPS 186."""

from dataclasses import dataclass, replace

from .montgomery import P256, words_of

R = 2**256

# Lim and Lee's comb: a table of BLOCKS * 2^(TEETH - 1) points, for SPACING - 1 doublings and
# COLUMNS additions. Each block serves SPACING columns, and the last one those that are left.
TEETH, BLOCKS, COLUMNS = 6, 2, 43
SPACING = -(-COLUMNS // BLOCKS)

Point = tuple[int, int]


@dataclass(frozen=True)
class Curve:
    name: str
    p: int
    a: int
    b: int
    generator: Point
    n: int

    def add(self, first: Point, second: Point) -> Point:
        """Of points that are not each other's negatives."""
        (x1, y1), (x2, y2) = first, second
        rise, run = (3 * x1 * x1 + self.a, 2 * y1) if first == second else (y2 - y1, x2 - x1)
        slope = rise * pow(run, -1, self.p)
        x = (slope * slope - x1 - x2) % self.p
        return x, (slope * (x1 - x) - y1) % self.p

    def twist_factor(self) -> int:
        """z with a * z^4 = -3. With p = 3 mod 4, this power is a square root that is a square."""
        z = pow(-3 * pow(self.a, -1, self.p), ((self.p + 1) // 4) ** 2, self.p)
        assert (self.a * z**4 + 3) % self.p == 0
        return z

    def twisted(self) -> "Curve":
        z, (x, y) = self.twist_factor(), self.generator
        generator = (x * z**2 % self.p, y * z**3 % self.p)
        return replace(self, a=-3, b=self.b * z**6 % self.p, generator=generator)


BRAINPOOL = Curve(
    name="brainpool_p256r1",
    p=0xA9FB57DBA1EEA9BC3E660A909D838D726E3BF623D52620282013481D1F6E5377,
    a=0x7D5A0975FC2C3057EEF67530417AFFE7FB8055C126DC5C6CE94A4B44F330B5D9,
    b=0x26DC5C6CE94A4B44F330B5D9BBD77CBF958416295CF7E1CE6BCCDC18FF8C07B6,
    generator=(
        0x8BD2AEB9CB7E57CB2C4B482FFC81B7AFB9DE27E1E3BD23C23A4453BD9ACE3262,
        0x547EF835C3DAC4FD97F8461A14611DC9C27745132DED8E545C1D54C72F046997,
    ),
    n=0xA9FB57DBA1EEA9BC3E660A909D838D718C397AA3B561A6F7901E0E82974856A7,
)

NIST = Curve(
    name="p256",
    p=P256,
    a=-3,
    b=0x5AC635D8AA3A93E7B3EBBD55769886BC651D06B0CC53B0F63BCE3C3E27D2604B,
    generator=(
        0x6B17D1F2E12C4247F8BCE6E563A440F277037D812DEB33A0F4A13945D898C296,
        0x4FE342E2FE1A7F9B8EE7EB4A7C0F9E162BCE33576B315ECECBB6406837BF51F5,
    ),
    n=0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551,
)


def comb_block(curve: Curve, block: int) -> list[Point]:
    """Entry i adds tooth j where bit j of i is set, and takes it away otherwise. The last is added.

    Tooth j is 2^(j * COLUMNS + block * SPACING) times the generator.
    """
    powers = [curve.generator]
    while len(powers) < TEETH * COLUMNS:
        powers.append(curve.add(powers[-1], powers[-1]))
    *teeth, last = powers[block * SPACING :: COLUMNS]
    entries = [last]
    for x, y in teeth:
        entries = [curve.add(e, (x, sign * y % curve.p)) for sign in (-1, 1) for e in entries]
    return entries


def wide_offset(p: int) -> int:
    """A multiple of p, over 2^224, that brings a negative difference of products into range."""
    multiple = 2**32 if p == P256 else 3 * 2**30
    assert multiple * 2**224 >= p
    return multiple * p


def c_number(number: int, count: int = 8) -> str:
    return "{" + ", ".join(f"{word:#010x}" for word in words_of(number, count)) + "}"


def c_curve(standard: Curve) -> str:
    curve, p, z = standard.twisted(), standard.p, standard.twist_factor()

    def pair(x: int, y: int) -> str:
        return f"{{{c_number(x % p)},\n     {c_number(y % p)}}}"

    def block(index: int) -> str:
        return "{" + ",\n    ".join(pair(x * R, y * R) for x, y in comb_block(curve, index)) + "}"

    fields = {
        "p": c_number(p),
        "reduce": f"pace_reduce_{curve.name}",
        "p_inverse": hex(-pow(p, -1, 2**32) % 2**32),
        "n_inverse": hex(-pow(curve.n, -1, 2**32) % 2**32),
        "wide_offset": c_number(wide_offset(p), 9),
        "one": c_number(R % p),
        "b": c_number(curve.b * R % p),
        "r_cubed": c_number(R**3 % p),
        "import_factor": pair(z**2 * R**2, z**3 * R**2),
        "export_factor": pair(pow(z, -2, p), pow(z, -3, p)),
        "n": c_number(curve.n),
        "r_squared_mod_n": c_number(R**2 % curve.n),
        "comb": "{" + ",\n    ".join(map(block, range(BLOCKS))) + "}",
    }
    body = "".join(f"  .{name} = {value},\n" for name, value in fields.items())
    return (
        f"\n#if PACE_WITH_{curve.name.upper()}\n"
        f"const pace_curve pace_{curve.name} = {{\n{body}}};\n#endif\n"
    )


def source() -> str:
    return '#include "eid/curve.h"\n' + c_curve(BRAINPOOL) + c_curve(NIST)


def shape_header() -> str:
    assert TEETH * COLUMNS > 256
    shape = {"TEETH": TEETH, "BLOCKS": BLOCKS, "COLUMNS": COLUMNS, "SPACING": SPACING}
    shape["ENTRIES"] = 2 ** (TEETH - 1)
    return "".join(f"#define PACE_COMB_{name} {value}\n" for name, value in shape.items())
