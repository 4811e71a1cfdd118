"""The area of the Verilog in gate equivalents (GE), by Yosys. One GE is four transistors."""

import re
import subprocess
import tempfile
from pathlib import Path

from rig import PORT

SOURCES = {
    "mac": ("mac_unit", "multiplier"),
    "accelerator": ("accelerator", "arbiter", "sequencer", "datapath", "multiplier"),
}

# The cells of ge.lib, in static CMOS: each one's function, and its transistors.
GATES = {
    "INV": ("!A", 2),
    "BUF": ("A", 4),
    "NAND2": ("!(A&B)", 4),
    "NOR2": ("!(A|B)", 4),
    "NAND3": ("!(A&B&C)", 6),
    "NOR3": ("!(A|B|C)", 6),
    "AOI21": ("!((A&B)|C)", 6),
    "OAI21": ("!((A|B)&C)", 6),
    "AOI22": ("!((A&B)|(C&D))", 8),
    "OAI22": ("!((A|B)&(C|D))", 8),
    "XOR2": ("(A&!B)|(!A&B)", 10),
    "XNOR2": ("(A&B)|(!A&!B)", 10),
    "MUX2": ("(A&!S)|(B&S)", 12),
}
FLIP_FLOP_TRANSISTORS = 24


def liberty() -> str:
    def pin(name: str, direction: str = "input", more: str = "") -> str:
        return f"pin ({name}) {{ direction: {direction}; {more} }}"

    def cell(name: str, transistors: int, *members: str) -> str:
        return f"cell ({name}) {{ area: {transistors / 4:g}; {' '.join(members)} }}\n"

    cells = [
        cell(
            name,
            transistors,
            *map(pin, sorted(set(filter(str.isalpha, function)))),
            pin("Y", "output", f'function: "{function}";'),
        )
        for name, (function, transistors) in GATES.items()
    ]
    flip_flop = cell(
        "DFF",
        FLIP_FLOP_TRANSISTORS,
        'ff (IQ, IQN) { clocked_on: "C"; next_state: "D"; }',
        pin("C", more="clock: true;"),
        pin("D"),
        pin("Q", "output", 'function: "IQ";'),
    )
    return f"library (ge) {{\n{''.join(cells)}{flip_flop}}}\n"


def synthesize(back_end: str, script: str, pattern: str) -> float:
    names = SOURCES[back_end]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "ge.lib").write_text(liberty())
        for source in (PORT / "rtl").iterdir():  # Yosys's result depends on the files' paths.
            Path(folder, source.name).write_bytes(source.read_bytes())
        files = " ".join(f"{name}.v" for name in names)
        script = f"read_verilog {files}; synth -flatten -top {names[0]}; check -assert; {script}"
        log = subprocess.check_output(["yosys", "-p", script], cwd=folder, text=True)
    found = re.findall(pattern, log)
    if not found or "is unknown" in log:
        raise RuntimeError(f"Yosys could not count every cell of the {back_end}")
    return float(found[-1])


def by_ge_lib(back_end: str) -> float:
    script = (
        "dfflibmap -liberty ge.lib; abc -liberty ge.lib -script +strash;dc2;dch;amap,-m; "
        "opt_clean; stat -liberty ge.lib"
    )
    return synthesize(back_end, script, r"Chip area for module .*: ([\d.]+)")


def by_cmos2(back_end: str) -> float:
    """Yosys's own count knows only plain flip-flops, so enables and resets become gates first."""
    script = "dffunmap; abc -g cmos2; opt_clean; stat -tech cmos"
    return synthesize(back_end, script, r"Estimated number of transistors: +(\d+)\n") / 4
