"""Uploads the crates to crates.io in the order of their dependencies, and waits when told to.

A crate that is already there is skipped, so the same command goes on after any failure.
"""

import argparse
import json
import subprocess
import time
from graphlib import TopologicalSorter

from tools.common.langkah_process import ROOT

# After the first five, the registry takes one new crate in ten minutes.
WAIT_SECONDS = 610


def cargo(*words: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["cargo", *words], cwd=ROOT, capture_output=True, text=True, check=False)


def crates_in_order() -> list[tuple[str, str]]:
    """The name and version of each crate that may be published, after those that it needs."""
    packages = json.loads(cargo("metadata", "--no-deps", "--format-version=1").stdout)["packages"]
    public = {package["name"]: package for package in packages if package["publish"] != []}
    # Cargo drops a dev-dependency that has no version, so that one need not come first.
    needs = {
        name: [own["name"] for own in package["dependencies"] if own["req"] != "*"]
        for name, package in public.items()
    }
    order = TopologicalSorter(needs).static_order()
    return [(name, public[name]["version"]) for name in order if name in public]


def publish(name: str, version: str) -> None:
    if cargo("info", "--registry=crates-io", f"{name}@{version}").returncode == 0:
        print("  It is there already.")
        return
    while (done := cargo("publish", "--locked", "--package", name)).returncode != 0:
        if "429 Too Many Requests" not in done.stderr:
            raise SystemExit(done.stderr)
        print("  The registry asks for a pause. The next try is in ten minutes.", flush=True)
        time.sleep(WAIT_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--upload", action="store_true", help="without this it only lists them")
    is_real = parser.parse_args().upload
    for name, version in crates_in_order():
        print(name, version, flush=True)
        if is_real:
            publish(name, version)


if __name__ == "__main__":
    main()
