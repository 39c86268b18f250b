"""Holds `fourfold replay` against files of records with their right positions."""

import json
import subprocess
import sys
from pathlib import Path

fourfold, *paths = sys.argv[1:]
for path in map(Path, paths):
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    records = "".join(json.dumps(case["record"]) + "\n" for case in cases)
    printed = subprocess.check_output([fourfold, "replay", "-", "--json"], input=records, text=True)
    pairs = enumerate(zip(cases, printed.splitlines(), strict=True), 1)
    if wrong := [number for number, (case, line) in pairs if json.loads(line) != case["position"]]:
        sys.exit(f"{path.name}: wrong positions on lines {wrong}")
    print(f"{path.name}: all {len(cases)} positions match")
