"""One log record a line, as JSON or as text. Whatever is passed as `extra` becomes fields."""

import json
import logging
import traceback
from datetime import UTC, datetime

_NOT_FIELDS = {*vars(logging.makeLogRecord({})), "message", "color_message"}


def set_up_logging(level: str, as_json: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json))
    logging.basicConfig(handlers=[handler], level=max(logging.WARNING, logging.getLevelName(level.upper())))
    logging.getLogger("rummikub").setLevel(level.upper())
    logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
    logging.captureWarnings(True)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Uvicorn reports every malformed request, with which anyone could fill the disk."""
    return not str(record.msg).startswith(("Invalid ", "Unsupported upgrade", "No supported WebSocket"))


class _Formatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        level, message = record.levelname.lower(), record.getMessage().strip()
        fields = {name: value for name, value in vars(record).items() if name not in _NOT_FIELDS}
        if record.exc_info and record.exc_info[1]:
            fields["error"] = _trace(record.exc_info[1])
        if self._as_json:
            return json.dumps({"time": time, "level": level, "message": message, **fields}, default=str)
        return " ".join([time, level, message, *(f"{name}={value}" for name, value in fields.items())])


def _trace(error: BaseException) -> str:
    """Where it happened, and its type. The error's own text could quote a rack or a token."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"Traceback (most recent call last):\n{frames}{type(error).__qualname__}"
