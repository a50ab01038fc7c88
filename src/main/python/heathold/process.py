"""Finds Heathold, starts it, and exchanges bytes with it over its standard input and output."""

import contextlib
import json
import logging
import os
import shlex
import shutil
import subprocess
import tempfile
import warnings
import weakref
from collections.abc import Iterator
from io import BufferedReader, BufferedWriter
from typing import IO, Any, cast

# A batch that fits the pipe crosses it in one go. Only Linux takes the hint.
_PIPE_BYTES = 1 << 20
_LONGEST_OPENING = 1 << 16


class HeatholdError(RuntimeError):
    """Heathold refused something, or has ended. The message is its own."""


def _command() -> list[str]:
    jar = os.environ.get("HEATHOLD_JAR")
    if not jar:
        found = shutil.which("heathold")
        if found is None:
            raise HeatholdError("Heathold was not found. Put heathold on the PATH, or set HEATHOLD_JAR to its jar.")
        return [found]
    if not os.path.isfile(jar):
        raise HeatholdError(f"HEATHOLD_JAR is {jar}, and there is no such file.")
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=os.path.join(home, "bin") if home else None)
    if java is None:
        raise HeatholdError("Java was not found. Install Java 17 or later, or set JAVA_HOME.")
    # Java's own warnings would land among the answers.
    quiet = ["-Xlog:disable", "-XX:+DisplayVMOutputToStderr"]
    return [java, *quiet, *shlex.split(os.environ.get("HEATHOLD_OPTS", "")), "-jar", jar]


def _end(child: subprocess.Popen[bytes], log: IO[bytes], owner: int) -> None:
    # A forked copy of Python must leave its parent's process alone.
    if os.getpid() == owner:
        child.kill()
        with contextlib.suppress(BrokenPipeError), child, log:
            pass


class Process:
    """One running `heathold env`. It ends when it is closed or dropped, and when Python ends, however that happens."""

    def __init__(self, arguments: list[str]) -> None:
        command = [*_command(), "env", *arguments]
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 - it lasts as long as the process
        # In a session of its own, it outlives a Ctrl+C that Python catches.
        self._child = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._log, start_new_session=True
        )
        self._requests = cast(BufferedWriter, self._child.stdin)
        self._answers = cast(BufferedReader, self._child.stdout)
        self._owner = os.getpid()
        self.close = weakref.finalize(self, _end, self._child, self._log, self._owner)
        with contextlib.suppress(ImportError, AttributeError, OSError):
            import fcntl

            fcntl.fcntl(self._answers, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        with self._talking():
            self.shapes: dict[str, Any] = json.loads(self._block(_LONGEST_OPENING))
        for line in self._logged().splitlines():
            if ": warning: " in line:
                warnings.warn(line, stacklevel=2)
            else:
                logging.getLogger("heathold").info("%s", line)

    @property
    def is_usable(self) -> bool:
        return self.close.alive and os.getpid() == self._owner

    def exchange(self, request: bytes, answer: memoryview) -> None:
        """Sends a request, and fills a buffer with its answer."""
        with self._talking():
            self._send(request)
            self._fill(answer)

    def ask(self, request: bytes) -> bytearray:
        """Sends a request whose answer says how long it is."""
        with self._talking():
            self._send(request)
            return self._block(1 << 31)

    @contextlib.contextmanager
    def _talking(self) -> Iterator[None]:
        try:
            yield
        except (EOFError, BrokenPipeError):
            code = self._child.wait()
            message = self._logged().strip()
            self.close()
            own = message.rpartition("heathold: ")[2]
            raise HeatholdError(own if own != message else f"Heathold ended with code {code}. {message}") from None
        except BaseException:
            # After an interrupt, the rest of this answer would be taken for the next.
            self.close()
            raise

    def _send(self, request: bytes) -> None:
        self._requests.write(request)
        self._requests.flush()

    def _fill(self, buffer: memoryview) -> None:
        if self._answers.readinto(buffer) < len(buffer):
            raise EOFError

    def _block(self, longest: int) -> bytearray:
        head = bytearray(4)
        self._fill(memoryview(head))
        if int.from_bytes(head, "big") > longest:
            raise HeatholdError(f"Heathold answered with {bytes(head) + self._answers.read1()!r}, which is no answer.")
        block = bytearray(int.from_bytes(head, "big"))
        self._fill(memoryview(block))
        return block

    def _logged(self) -> str:
        self._log.seek(0)
        return self._log.read().decode(errors="replace")
