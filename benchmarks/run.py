"""Runs every benchmark, or those named, each in a process of its own, and prints one Markdown table."""

import subprocess
import sys
from pathlib import Path

BENCHMARKS = (
    "reading",
    "starting",
    "appending",
    "serving",
    "simulation",
    "reviewing",
    "scaling",
    "editing",
    "importing",
    "campaign",
    "growth",
)

if __name__ == "__main__":
    print("| Work | Measured | Must reach |\n|---|---|---|", flush=True)
    for name in sys.argv[1:] or BENCHMARKS:
        subprocess.run([sys.executable, Path(__file__).with_name(f"{name}.py")], check=True)
