#!/usr/bin/env python3
"""llvmlite's verifier as a subject of llvet.

pip install llvmlite
llvet fuzz --subject-server 'python3 server.py'
"""

import sys
from pathlib import Path

from llvmlite import binding


def first_error(text: bytes) -> str | None:
    """Why the module is invalid, on one line, or None if it is valid. Put your own verifier here."""
    try:
        # Bytes that are not UTF-8 can stand only in strings and comments, where one character is as good as another.
        source = text.decode(errors="replace").replace("\0", " ")
        binding.parse_assembly(source, binding.create_context()).verify()
    except (RuntimeError, UnicodeDecodeError) as error:
        lines = [line for line in str(error).splitlines() if line != "LLVM IR parsing error"]
        return lines[0] if lines else "no message"
    return None


for line in sys.stdin:
    error = first_error(Path(line.rstrip("\n")).read_bytes())
    # llvet waits for each answer, so it must not stay in a buffer.
    print("valid" if error is None else f"invalid {error}", flush=True)
