"""What the tests must do differently on Windows, and under AddressSanitizer."""

import os
import signal
import subprocess
import sys

import pytest

WINDOWS = sys.platform == "win32"
# Popen's options for a process that is to get a Ctrl-C: on Windows, a console of its own.
INTERRUPTIBLE = {"creationflags": subprocess.CREATE_NO_WINDOW} if WINDOWS else {}

_PRESS_CTRL_C = """
import ctypes, sys
kernel = ctypes.WinDLL("kernel32")
kernel.FreeConsole()
assert kernel.AttachConsole(int(sys.argv[1]))
kernel.SetConsoleCtrlHandler(None, True)
assert kernel.GenerateConsoleCtrlEvent(0, 0)
"""


def windows_lacks(what):
    return pytest.mark.skipif(WINDOWS, reason=f"Windows lacks {what}")


def asan_forbids(why):
    return pytest.mark.skipif("libasan" in os.environ.get("LD_PRELOAD", ""), reason=why)


needs_sh = windows_lacks("sh")
needs_fifos = windows_lacks("named pipes in folders")
needs_symlinks = windows_lacks("symbolic links, for an ordinary user")
needs_sigterm = windows_lacks("a SIGTERM that can be caught")
needs_cpu_timers = windows_lacks("the timers of CPU time that the benchmarks use")
needs_make = windows_lacks("make and a C compiler")
needs_dev_full = pytest.mark.skipif(
    WINDOWS or not os.path.exists("/dev/full"), reason="this system lacks /dev/full"
)


def press_ctrl_c(process):
    if WINDOWS:
        command = [sys.executable, "-c", _PRESS_CTRL_C, str(process.pid)]
        subprocess.run(command, check=True, capture_output=True, input=b"")
    else:
        process.send_signal(signal.SIGINT)
