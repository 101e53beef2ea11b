"""Handing the settings file to the user's text editor."""

import ctypes
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from game import paths


def edit(file: str) -> str:
    """Start the editor without waiting for it. Returns what to tell the player."""
    path = Path(file).resolve()  # The Microsoft Store's Python has an AppData of its own.
    if paths.INSTALLED and path == paths.SHIPPED_SETTINGS:
        return "The built-in settings cannot be edited, and the data folder has no copy."
    with suppress(OSError):
        _open(path)
    return f"Save, and the game follows. If no editor opens, open this file yourself:\n{path}"


# The single executable points the search for libraries at its own, which can break an editor.
if sys.platform == "win32":

    def _open(path: Path) -> None:
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            os.startfile(path)
        except OSError:  # Few computers have a program for .toml files.
            os.startfile("notepad.exe", arguments=f'"{path}"')
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(getattr(sys, "_MEIPASS", None))

else:

    def _open(path: Path) -> None:
        env = dict(os.environ)
        if getattr(sys, "frozen", False):
            env["LD_LIBRARY_PATH"] = env.get("LD_LIBRARY_PATH_ORIG", "")
        opener = ["open", "-t"] if sys.platform == "darwin" else ["xdg-open"]
        subprocess.Popen([*opener, path], env=env, stdin=subprocess.DEVNULL, start_new_session=True)
