"""Shows by pip's dry runs that the bot installs from wheels alone on each supported platform.

Usage: python .ci/check_wheels.py [MORE REQUIREMENTS]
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


class Platform(NamedTuple):
    system: str
    machine: str
    tags: list[str]
    newest: str = NEWEST


def linux(machine: str) -> Platform:
    glibcs = ["2014", *(f"_2_{minor}" for minor in range(17, 29))]
    return Platform("Linux", machine, [f"manylinux{glibc}_{machine}" for glibc in glibcs])


PLATFORMS = (
    linux("x86_64"),
    linux("aarch64"),
    Platform("Darwin", "arm64", ["macosx_14_0_arm64"]),
    Platform("Darwin", "x86_64", ["macosx_14_0_x86_64"], NEWEST_ON_INTEL_MAC),
    Platform("Windows", "AMD64", ["win_amd64"]),
)

# --platform picks wheels, but pip still reads markers for this machine, so it is told the target's.
PIP_ELSEWHERE = """
import json, runpy, sys
from pip._vendor.packaging import markers
target = markers.default_environment() | json.loads(sys.argv.pop(1))
markers.default_environment = target.copy
runpy.run_module("pip", run_name="__main__")
"""


def markers(platform: Platform, python: str) -> dict[str, str]:
    windows = platform.system == "Windows"
    return {
        "os_name": "nt" if windows else "posix",
        "sys_platform": "win32" if windows else platform.system.lower(),
        "platform_system": platform.system,
        "platform_machine": platform.machine,
        "python_version": python,
        "python_full_version": f"{python}.0",
        "implementation_version": f"{python}.0",
    }


def dry_run(platform: Platform, python: str, *arguments: str) -> list[dict[str, Any]]:
    target = markers(platform, python)
    command = [sys.executable, "-c", PIP_ELSEWHERE, json.dumps(target), "install", "--dry-run"]
    command += ["--quiet", "--ignore-installed", "--report=-", "--target=unused"]
    command += [f"--python-version={python}", *(f"--platform={tag}" for tag in platform.tags)]
    # A user installs without CI's pins.
    unpinned = {name: value for name, value in os.environ.items() if name != "PIP_CONSTRAINT"}
    report = json.loads(subprocess.check_output([*command, *arguments], env=unpinned))
    if not target.items() <= report["environment"].items():
        sys.exit("This pip did not take the target's markers.")
    return list(report["install"])


def check(platform: Platform, python: str, wanted: list[str]) -> str:
    wheels = [
        each["metadata"] for each in dry_run(platform, python, "--only-binary=:all:", *wanted)
    ]
    # --only-binary falls back on old releases, where a user's pip would compile the newest.
    versions = {canonicalize_name(wheel["name"]): wheel["version"] for wheel in wheels}
    ranges = dict.fromkeys(versions, "")
    for line in wanted + [line for wheel in wheels for line in wheel.get("requires_dist", ())]:
        need = Requirement(line)
        applies = not need.marker or need.marker.evaluate(markers(platform, python))
        if applies and (name := canonicalize_name(need.name)) in ranges:
            ranges[name] = str(need.specifier & ranges[name])
    for each in dry_run(platform, python, "--no-deps", *map("".join, ranges.items())):
        if not (url := each["download_info"]["url"]).endswith(".whl"):
            sys.exit(f"pip would compile {url.rpartition('/')[2]}")
    return f"{len(wheels)} wheels, numba {versions['numba']}"


if __name__ == "__main__":
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
    for platform in PLATFORMS:
        for python in (OLDEST, platform.newest):
            print(f"{platform.system} {platform.machine}, Python {python}:", end=" ", flush=True)
            print(check(platform, python, project["dependencies"] + sys.argv[1:]))
