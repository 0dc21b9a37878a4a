"""Offers `guest_bot.py` to a server."""

import shlex
import sys
from pathlib import Path


def bot_flag(behaviour, folder):
    script = Path(__file__).with_name("guest_bot.py")
    return f"--bot={behaviour}={shlex.join([sys.executable, '-S', str(script), behaviour, str(folder)])}"
