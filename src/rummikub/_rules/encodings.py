"""Files of JSON are decoded as `json.detect_encoding` says, with this error handler."""

import codecs

AS_WINDOWS_TEXT = "rummikub.as_windows_text"
"""Reads a byte that is not Unicode as Windows-1252, which older editors save."""


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(AS_WINDOWS_TEXT, _as_windows_text)
