"""pace_status_name, from the constants in the public headers."""

import re
from pathlib import Path

HEADERS = Path(__file__).resolve().parent.parent / "include"


def source() -> str:
    text = "".join(header.read_text() for header in sorted(HEADERS.glob("*.h")))
    statuses = re.findall(r"\b(PACE_(?:OK|AGAIN|SEND|DATA|E_\w+)) = (-?\d+)", text)
    cases = "".join(f'  case {number}:\n    return "{name}";\n' for name, number in statuses)
    return (
        '#include "pace.h"\n\nconst char *pace_status_name(pace_status status) {\n'
        f'  switch (status) {{\n{cases}  default:\n    return "unknown status";\n  }}\n}}\n'
    )
