"""Handing the settings file to the user's text editor."""

import ctypes
import os
import subprocess
import sys
from pathlib import Path

from game import paths
from game.app.hud import Notices


class Editor:
    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._path = Path()
        self._opener: subprocess.Popen[bytes] | None = None

    def edit(self, file: str) -> None:
        """Start the editor without waiting for it."""
        self._path = Path(file).resolve()  # The Microsoft Store's Python has an AppData of its own.
        if paths.INSTALLED and self._path == paths.SHIPPED_SETTINGS:
            self._notices.say(
                "The built-in settings cannot be edited, and the data folder has no copy."
            )
            return
        try:
            self._opener = _open(self._path)
        except OSError:
            self._report_failure()
        else:
            self._notices.say(f"Opening your editor. Save, and the game follows.\n{self._path}")

    def watch(self) -> None:
        """The program that looks for an editor says only by its exit code that it found none."""
        if self._opener and self._opener.poll():
            self._opener = None
            self._report_failure()

    def _report_failure(self) -> None:
        self._notices.say(f"No editor could be started. Open this file yourself:\n{self._path}")


# The single executable points the search for libraries at its own, which can break an editor.
if sys.platform == "win32":

    def _open(path: Path) -> subprocess.Popen[bytes] | None:
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            os.startfile(path)
        except OSError:  # Few computers have a program for .toml files.
            os.startfile("notepad.exe", arguments=f'"{path}"')
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(getattr(sys, "_MEIPASS", None))
        return None

else:

    def _open(path: Path) -> subprocess.Popen[bytes] | None:
        env = dict(os.environ)
        if getattr(sys, "frozen", False):
            env["LD_LIBRARY_PATH"] = env.get("LD_LIBRARY_PATH_ORIG", "")
        opener = ["open", "-t"] if sys.platform == "darwin" else ["xdg-open"]
        return subprocess.Popen(
            [*opener, path], env=env, stdin=subprocess.DEVNULL, start_new_session=True
        )
