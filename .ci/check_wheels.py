"""Shows by pip's dry runs that the bot installs from wheels alone on each supported platform.

Usage: python .ci/check_wheels.py [MORE REQUIREMENTS]
It needs a recent pip (pip install --upgrade pip), as old ones misread --python-version.
"""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

OLDEST, NEWEST = "3.11", "3.15"
NEWEST_ON_INTEL_MAC = "3.13"
"""Numba's last release for Intel Macs has wheels up to this Python."""


class Target(NamedTuple):
    system: str
    machine: str
    python: str
    tags: list[str]


def linux(machine: str, python: str, glibc: int) -> Target:
    glibcs = ["2014", *(f"_2_{minor}" for minor in range(17, glibc + 1))]
    return Target("Linux", machine, python, [f"manylinux{each}_{machine}" for each in glibcs])


TARGETS = (
    *(linux(machine, OLDEST, glibc=28) for machine in ("x86_64", "aarch64")),
    *(linux(machine, NEWEST, glibc=39) for machine in ("x86_64", "aarch64")),
    *(Target("Darwin", "arm64", python, ["macosx_14_0_arm64"]) for python in (OLDEST, NEWEST)),
    *(
        Target("Darwin", "x86_64", python, ["macosx_14_0_x86_64"])
        for python in (OLDEST, NEWEST_ON_INTEL_MAC)
    ),
    *(Target("Windows", "AMD64", python, ["win_amd64"]) for python in (OLDEST, NEWEST)),
)

# --platform picks wheels, but pip still reads markers for this machine, so it is told the target's.
PIP_ELSEWHERE = """
import json, runpy, sys
from pip._vendor.packaging import markers
target = markers.default_environment() | json.loads(sys.argv.pop(1))
markers.default_environment = target.copy
runpy.run_module("pip", run_name="__main__")
"""


def markers(target: Target) -> dict[str, str]:
    windows = target.system == "Windows"
    return {
        "os_name": "nt" if windows else "posix",
        "sys_platform": "win32" if windows else target.system.lower(),
        "platform_system": target.system,
        "platform_machine": target.machine,
        "python_version": target.python,
        "python_full_version": f"{target.python}.0",
        "implementation_version": f"{target.python}.0",
    }


def dry_run(target: Target, *arguments: str) -> list[dict[str, Any]]:
    facts = markers(target)
    command = [sys.executable, "-c", PIP_ELSEWHERE, json.dumps(facts), "install", "--dry-run"]
    command += ["--quiet", "--ignore-installed", "--report=-", "--target=unused"]
    command += [f"--python-version={target.python}", *(f"--platform={tag}" for tag in target.tags)]
    # A user installs without CI's pins.
    unpinned = {name: value for name, value in os.environ.items() if name != "PIP_CONSTRAINT"}
    report = json.loads(subprocess.check_output([*command, *arguments], env=unpinned))
    if not facts.items() <= report["environment"].items():
        sys.exit("This pip did not take the target's markers.")
    return list(report["install"])


def check(target: Target, wanted: list[str]) -> str:
    wheels = [each["metadata"] for each in dry_run(target, "--only-binary=:all:", *wanted)]
    # --only-binary falls back on old releases, where a user's pip would compile the newest.
    versions = {canonicalize_name(wheel["name"]): wheel["version"] for wheel in wheels}
    ranges = dict.fromkeys(versions, "")
    for line in wanted + [line for wheel in wheels for line in wheel.get("requires_dist", ())]:
        need = Requirement(line)
        applies = not need.marker or need.marker.evaluate(markers(target))
        if applies and (name := canonicalize_name(need.name)) in ranges:
            ranges[name] = str(need.specifier & ranges[name])
    for each in dry_run(target, "--no-deps", *map("".join, ranges.items())):
        if not (url := each["download_info"]["url"]).endswith(".whl"):
            sys.exit(f"pip would compile {url.rpartition('/')[2]}")
    return f"{len(wheels)} wheels, numba {versions['numba']}"


if __name__ == "__main__":
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
    for target in TARGETS:
        print(f"{target.system} {target.machine}, Python {target.python}:", end=" ", flush=True)
        print(check(target, project["dependencies"] + sys.argv[1:]))
