"""`work_in`: the workspace's record, with array fields that are indexed as in C. It uses `numba.extending`.

For each use of a field Numba's own arrays build a shape and strides, and allow for a negative index. That is
a large share of the time to compile, and slows the search. These fields take only indexes from 0 up.
"""

import operator
from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba import extending

from .workspace import WORK, Work, Workspace

_types: Any = numba.types
_extending: Any = extending
_INT64 = ir.IntType(64)


class _Field(_types.Type):
    """Integers in rows. `columns` is the shape of a row."""

    def __init__(self, columns: tuple[int, ...]) -> None:
        self.columns = columns
        super().__init__(f"Field{columns}")


@_extending.register_model(_Field)
class _FieldModel(_extending.models.PrimitiveModel):
    def __init__(self, manager: Any, field: _Field) -> None:
        super().__init__(manager, field, _INT64.as_pointer())

    def load_from_data_pointer(self, builder: Any, pointer: Any, align: object = None) -> Any:
        """A field's value is its address."""
        return builder.bitcast(pointer, _INT64.as_pointer())


@_extending.type_callable(operator.getitem)
def _type_of_reading(context: Any) -> Callable[..., Any]:
    return lambda field, index: _types.int64 if _can_index(field, index) else None


@_extending.type_callable(operator.setitem)
def _type_of_writing(context: Any) -> Callable[..., Any]:
    return lambda field, index, value: _types.none if _can_index(field, index) else None


def _can_index(field: Any, index: Any) -> bool:
    count = len(index) if isinstance(index, _types.BaseTuple) else 1
    return isinstance(field, _Field) and count == 1 + len(field.columns)


@_extending.lower_builtin(operator.getitem, _Field, _types.Any)
def _read(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.load(_address(context, builder, signature, arguments))


@_extending.lower_builtin(operator.setitem, _Field, _types.Any, _types.Any)
def _write(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    value = context.cast(builder, arguments[2], signature.args[2], _types.int64)
    builder.store(value, _address(context, builder, signature, arguments))
    return context.get_dummy_value()


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    (field, index_type), (start, index) = signature.args[:2], arguments[:2]
    if not field.columns:
        return builder.gep(start, [context.cast(builder, index, index_type, _types.int64)], inbounds=True)
    offset = context.cast(builder, builder.extract_value(index, 0), index_type[0], _types.int64)
    for axis, size in enumerate(field.columns, start=1):
        part = context.cast(builder, builder.extract_value(index, axis), index_type[axis], _types.int64)
        offset = builder.add(builder.mul(offset, _INT64(size)), part)
    return builder.gep(start, [offset], inbounds=True)


class _Record(_types.Record):
    dtype = WORK


_extending.register_model(_Record)(_extending.models.RecordModel)
_RECORD = _Record(
    [
        (name, {"type": _Field(kind.shape[1:]) if kind.shape else _types.int64, "offset": offset})
        for name, (kind, offset, *_) in (WORK.fields or {}).items()
    ],
    WORK.itemsize,
    aligned=True,
)


def _work_in(typing_context: Any, workspace: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        array = context.make_array(workspace)(context, builder, arguments[0])
        return builder.bitcast(array.data, context.get_value_type(_RECORD))

    return _RECORD(workspace), build


work_in: Callable[[Workspace], Work] = _extending.intrinsic(_work_in)
