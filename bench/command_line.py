"""`studfloor audit` on few hands and on many, in one file and in a file each."""

import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from random import Random

from harness import deals

from .timing import heading, row

# The child reports its own peak: its rusage would start from this larger process's.
_AUDIT = """
import atexit, re, sys
from pathlib import Path
from studfloor.cli import main
peak = lambda: re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1]
atexit.register(lambda: print(peak()))
main()
"""


def run(rng: Random, scratch: Path) -> None:
    texts = [
        deals.phh_text(deals.deep_hand(rng, rng.randint(2, 7), folding=3)) for _ in range(5000)
    ]
    heading("studfloor audit", "hands", "kept as", "time", "for each hand", "peak memory")
    for count in (1, 10_000, 100_000):
        folder, file = scratch / str(count), scratch / f"{count}.phhs"
        folder.mkdir()
        with file.open("w") as together:
            for number, text in enumerate(islice(cycle(texts), count)):
                together.write(f"[{number}]\n{text}\n")
                (folder / f"{number}.phh").write_text(text)
        for kept, path in (("one file", file), ("a file each", folder)):
            started = time.perf_counter()
            done = subprocess.run(
                [sys.executable, "-c", _AUDIT, "audit", path], capture_output=True, check=True
            )
            seconds, peak = time.perf_counter() - started, int(done.stdout.split()[-1]) / 1024
            row(
                f"{count:,}",
                kept,
                f"{seconds:.2f} s",
                f"{seconds / count * 1000:.2f} ms",
                f"{peak:.0f} MB",
            )
