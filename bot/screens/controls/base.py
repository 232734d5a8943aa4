"""A control is a frozen record. Its id is its kind and its fields, joined by colons."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, ClassVar, Generic, Self, TypeVar, dataclass_transform, get_args

from pydantic import TypeAdapter, ValidationError

from bot.model.refusal import Reason, Refusal

V = TypeVar("V")

_NONE = "0"
_STORABLE = range(2**63)


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _read(kind: Any, text: str) -> Any:
    if text == _NONE and type(None) in get_args(kind):
        return None
    try:
        value = _adapter(kind).validate_python(text)
    except ValidationError:
        raise Refusal(Reason.UNKNOWN_CONTROL) from None
    if isinstance(value, int) and value not in _STORABLE:
        raise Refusal(Reason.UNKNOWN_CONTROL)
    return value


def _written(value: object) -> str:
    return _NONE if value is None else str(int(value) if isinstance(value, bool) else value)


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Control:
    """A button, menu or dialog. An id is read only if it has every field, and no more."""

    kind: ClassVar[str]

    def __init_subclass__(cls, kind: str = "") -> None:
        super().__init_subclass__()
        cls.kind = kind
        dataclass(frozen=True)(cls)

    @property
    def id(self) -> str:
        return ":".join([self.kind, *map(_written, vars(self).values())])

    @classmethod
    def parse(cls, custom_id: str) -> Self:
        declared = fields(cls)
        # The last field may hold colons, as a move does.
        parts = custom_id.split(":", max(len(declared), 1))[1:]
        if len(parts) != len(declared):
            raise Refusal(Reason.UNKNOWN_CONTROL)
        return cls(*(_read(field.type, part) for field, part in zip(declared, parts, strict=True)))


class Button(Control):
    pass


class Dialog(Control):
    """It asks for one line of text."""


class Menu(Control, Generic[V]):
    """Its options have values of type `V`."""

    def read(self, values: Sequence[str]) -> list[V]:
        (kind,) = get_args(vars(type(self))["__orig_bases__"][-1])
        return [_read(kind, value) for value in values]
