"""The constants of curve.h, derived from RFC 5639 and FIPS 186."""

from dataclasses import dataclass, replace

from .montgomery import P256, words_of
from .montgomery_384 import P384

# Lim and Lee's comb: a table of BLOCKS * 2^(TEETH - 1) points, for SPACING - 1 doublings and
# COLUMNS additions. Each block serves SPACING columns, and the last one those that are left.
TEETH, BLOCKS = {256: 6, 384: 7}, 2


def columns(bits: int) -> int:
    return -(-bits // TEETH[bits])


def spacing(bits: int) -> int:
    return -(-columns(bits) // BLOCKS)


Point = tuple[int, int]


@dataclass(frozen=True)
class Curve:
    name: str
    p: int
    a: int
    b: int
    generator: Point
    n: int

    @property
    def bits(self) -> int:
        return self.p.bit_length()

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


def number(*hex_parts: str) -> int:
    return int("".join(hex_parts), 16)


BRAINPOOL_384 = Curve(
    name="brainpool_p384r1",
    p=number(
        "8CB91E82A3386D280F5D6F7E50E641DF152F7109ED5456B4",
        "12B1DA197FB71123ACD3A729901D1A71874700133107EC53",
    ),
    a=number(
        "7BC382C63D8C150C3C72080ACE05AFA0C2BEA28E4FB22787",
        "139165EFBA91F90F8AA5814A503AD4EB04A8C7DD22CE2826",
    ),
    b=number(
        "04A8C7DD22CE28268B39B55416F0447C2FB77DE107DCD2A6",
        "2E880EA53EEB62D57CB4390295DBC9943AB78696FA504C11",
    ),
    generator=(
        number(
            "1D1C64F068CF45FFA2A63A81B7C13F6B8847A3E77EF14FE3",
            "DB7FCAFE0CBD10E8E826E03436D646AAEF87B2E247D4AF1E",
        ),
        number(
            "8ABE1D7520F9C2A45CB1EB8E95CFD55262B70B29FEEC5864",
            "E19C054FF99129280E4646217791811142820341263C5315",
        ),
    ),
    n=number(
        "8CB91E82A3386D280F5D6F7E50E641DF152F7109ED5456B3",
        "1F166E6CAC0425A7CF3AB6AF6B7FC3103B883202E9046565",
    ),
)

NIST_384 = Curve(
    name="p384",
    p=P384,
    a=-3,
    b=number(
        "B3312FA7E23EE7E4988E056BE3F82D19181D9C6EFE814112",
        "0314088F5013875AC656398D8A2ED19D2A85C8EDD3EC2AEF",
    ),
    generator=(
        number(
            "AA87CA22BE8B05378EB1C71EF320AD746E1D3B628BA79B98",
            "59F741E082542A385502F25DBF55296C3A545E3872760AB7",
        ),
        number(
            "3617DE4A96262C6F5D9E98BF9292DC29F8F41DBD289A147C",
            "E9DA3113B5F0B8C00A60B1CE1D7E819D7A431D7C90EA0E5F",
        ),
    ),
    n=number(
        "FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF",
        "C7634D81F4372DDF581A0DB248B0A77AECEC196ACCC52973",
    ),
)


def comb_block(curve: Curve, block: int) -> list[Point]:
    """Entry i adds tooth j where bit j of i is set, and takes it away otherwise. The last is added.

    Tooth j is 2^(j * COLUMNS + block * SPACING) times the generator.
    """
    powers = [curve.generator]
    while len(powers) < TEETH[curve.bits] * columns(curve.bits):
        powers.append(curve.add(powers[-1], powers[-1]))
    *teeth, last = powers[block * spacing(curve.bits) :: columns(curve.bits)]
    entries = [last]
    for x, y in teeth:
        entries = [curve.add(e, (x, sign * y % curve.p)) for sign in (-1, 1) for e in entries]
    return entries


def wide_offset(p: int) -> int:
    """A multiple of p, over R / 2^32, that brings a negative difference of products into range."""
    multiple = 2**32 if p in (P256, P384) else 3 * 2**30
    assert multiple << p.bit_length() - 32 >= p
    return multiple * p


def c_curve(standard: Curve) -> str:
    curve, p, z = standard.twisted(), standard.p, standard.twist_factor()
    r = 2**curve.bits

    def c_number(value: int, extra_words: int = 0) -> str:
        words = words_of(value, curve.bits // 32 + extra_words)
        return "{" + ", ".join(f"{word:#010x}" for word in words) + "}"

    def pair(x: int, y: int) -> str:
        return f"{{{c_number(x % p)},\n     {c_number(y % p)}}}"

    def block(index: int) -> str:
        return "{" + ",\n    ".join(pair(x * r, y * r) for x, y in comb_block(curve, index)) + "}"

    fields = {
        "p": c_number(p),
        "reduce": f"pace_reduce_{curve.name}",
        "p_inverse": hex(-pow(p, -1, 2**32) % 2**32),
        "n_inverse": hex(-pow(curve.n, -1, 2**32) % 2**32),
        "wide_offset": c_number(wide_offset(p), 1),
        "one": c_number(r % p),
        "b": c_number(curve.b * r % p),
        "r_cubed": c_number(r**3 % p),
        "import_factor": pair(z**2 * r**2, z**3 * r**2),
        "export_factor": pair(pow(z, -2, p), pow(z, -3, p)),
        "n": c_number(curve.n),
        "r_squared_mod_n": c_number(r**2 % curve.n),
    }
    body = "".join(f"  .{name} = {value},\n" for name, value in fields.items())
    kernels = ("multiply", "square", "multiply_subtract")
    merged = "".join(f"  .{name} = pace_{name}_{curve.name},\n" for name in kernels)
    body += f"#if PACE_MERGED_KERNELS\n{merged}#endif\n"
    comb = ",\n    ".join(map(block, range(BLOCKS)))
    body += f"#if PACE_WITH_GENERIC_MAPPING\n  .comb = {{{comb}}},\n#endif\n"
    return if_built(curve, f"const pace_curve pace_{curve.name} = {{\n{body}}};\n")


def if_built(curve: Curve, text: str) -> str:
    return f"#if PACE_WITH_{curve.name.upper()}\n{text}#endif\n"


def source(*curves: Curve) -> str:
    """Of curves of one width."""
    look_up = "".join(
        if_built(c, f"  if (parameter_id == PACE_{c.name.upper()}) return &pace_{c.name};\n")
        for c in curves
    )
    return (
        '#include "eid/curve.h"\n#include "pace.h"\n\n'
        + "\n".join(map(c_curve, curves))
        + "\nconst pace_curve *pace_curve_of(unsigned parameter_id) {\n"
        + f"{look_up}  (void)parameter_id;\n  return NULL;\n}}\n"
    )


def shape_header() -> str:
    def shape(bits: int) -> str:
        teeth = TEETH[bits]
        values = {"TEETH": teeth, "BLOCKS": BLOCKS, "ENTRIES": 2 ** (teeth - 1)}
        values |= {"COLUMNS": columns(bits), "SPACING": spacing(bits)}
        lines = "".join(f"#define PACE_COMB_{name} {value}\n" for name, value in values.items())
        return f"#if PACE_BITS == {bits}\n{lines}#endif\n"

    return "".join(map(shape, TEETH))
