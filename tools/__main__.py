"""Lists the tools, each with the command that runs it from the repository's root."""

import ast
import tomllib
from pathlib import Path

from tools.common.langkah_process import ROOT


def summary(source: Path) -> str:
    return (ast.get_docstring(ast.parse(source.read_text("utf-8"))) or "").partition("\n")[0]


def describe(path: Path) -> tuple[str, str] | None:
    """The command that runs a file or a crate, and what it does."""
    relative = path.relative_to(ROOT)
    if path.suffix == ".py" and not path.name.startswith("_"):
        return f"python3 -m {'.'.join(relative.with_suffix('').parts)}", summary(path)
    if path.suffix == ".js":
        first_line = path.read_text("utf-8").partition("\n")[0]
        return f"node {relative.as_posix()}", first_line.removeprefix("// ")
    if path.suffix == ".sh":
        return relative.as_posix(), path.read_text("utf-8").splitlines()[1].removeprefix("# ")
    if (manifest := path / "Cargo.toml").exists():
        package = tomllib.loads(manifest.read_text("utf-8"))["package"]
        return f"cargo run --release --package {package['name']}", package["description"]
    return None


def main() -> None:
    for group in ["checks", "benchmarks", "trainers", "release"]:
        folder = ROOT / "tools" / group
        print(f"{group.upper()}: {summary(folder / '__init__.py')}\n")
        for command, purpose in filter(None, map(describe, sorted(folder.iterdir()))):
            print(f"  {command}\n      {purpose}")
        print()


if __name__ == "__main__":
    main()
