"""A state as one line of text, and back. Reading runs none of the text."""

from __future__ import annotations

import ast
import dataclasses
import enum
from collections.abc import Mapping
from typing import Any

_MAX_CHARACTERS = 100_000


def write(value: object) -> str:
    """As `repr`, but the same in every run: sets are sorted, and no address is shown."""
    kind = type(value)
    if isinstance(value, enum.Enum):
        return f"{kind.__name__}.{value.name}"
    fields = _fields(value)
    if fields is not None:
        return f"{kind.__name__}({', '.join(f'{key}={write(part)}' for key, part in fields)})"
    if isinstance(value, tuple):
        return f"({', '.join(map(write, value))}{',' * (len(value) == 1)})"
    if isinstance(value, list):
        return f"[{', '.join(map(write, value))}]"
    if isinstance(value, set | frozenset):
        return f"{kind.__name__}([{', '.join(sorted(map(write, value)))}])"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{write(key)}: {write(part)}' for key, part in value.items())}}}"
    # NumPy shortens the text of a large array.
    if hasattr(value, "tolist") and hasattr(value, "shape"):
        return write(value.tolist())
    return " ".join(repr(value).splitlines())


def _fields(value: Any) -> list[tuple[str, object]] | None:
    if isinstance(value, tuple):
        names = getattr(value, "_fields", None)
        return None if names is None else list(zip(names, value, strict=True))
    if dataclasses.is_dataclass(value):
        shown = [field.name for field in dataclasses.fields(value) if field.compare]
        return [(name, getattr(value, name)) for name in shown]
    kind: Any = type(value)
    if kind.__repr__ is object.__repr__:
        names = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
        return [(name, getattr(value, name)) for name in names]
    return None


def _is_record(kind: object) -> bool:
    return isinstance(kind, type) and (
        dataclasses.is_dataclass(kind) or issubclass(kind, tuple) and hasattr(kind, "_fields")
    )


def read(text: str, names: Mapping[str, Any]) -> object:
    """Reads literals, sets, and the dataclasses, named tuples and enumerations among `names`."""

    def build(node: ast.expr) -> Any:
        match node:
            case ast.Tuple(items):
                return tuple(map(build, items))
            case ast.List(items):
                return list(map(build, items))
            case ast.Dict(keys, values) if None not in keys:
                return {
                    build(key): build(part) for key, part in zip(keys, values, strict=True) if key
                }
            case ast.Call(ast.Name("set" | "frozenset" as kind), [members], []):
                return (set if kind == "set" else frozenset)(build(members))
            case ast.Call(ast.Name(name), parts, keywords) if _is_record(names.get(name)):
                named = {str(keyword.arg): build(keyword.value) for keyword in keywords}
                return names[name](*map(build, parts), **named)
            case ast.Attribute(ast.Name(name), member) if isinstance(
                names.get(name), enum.EnumMeta
            ):
                return names[name][member]
        try:
            return ast.literal_eval(node)
        except ValueError:
            raise ValueError(f"{ast.unparse(node)} is no plain value") from None

    if len(text) > _MAX_CHARACTERS:
        raise ValueError(f"a position may have {_MAX_CHARACTERS} characters")
    try:
        return build(ast.parse(text.strip(), mode="eval").body)
    except SyntaxError:
        raise ValueError("it is not written as Python writes a value") from None
