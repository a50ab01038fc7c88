"""A batch of sieges in one Heathold process. The three environments are each a view of this."""

import operator
import os
import struct
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from heathold import layout
from heathold.process import HeatholdError, Process

File = str | os.PathLike[str]
Rooms = File | Sequence[File]

METADATA: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 10}
TERMINATED = 1
TRUNCATED = 2

_PROTOCOL = 1
_STEP = -1
_LEAVE = -2
_SEEDS = 900_000_000_000_000


def _word(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


class Sieges:
    """Takes the options that every environment has. The manual's page on learning explains each."""

    def __init__(
        self,
        room: Rooms,
        count: int,
        *,
        rules: File | None = None,
        size: int | None = None,
        quick: bool = False,
        radius: int = layout.RADIUS,
        tactics: Mapping[int, str] | None = None,
        teacher: str | None = None,
        max_ticks: int | None = None,
        settings: Mapping[str, object] | None = None,
        flags: Sequence[str] = (),
        threads: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        rooms = [room] if isinstance(room, str | os.PathLike) else list(room)
        self.rooms = [os.fspath(each) for each in rooms]
        if not self.rooms or "-" in self.rooms:
            raise ValueError("room must be a level's file or an example's name, or a list of at least one")
        if render_mode not in (None, *METADATA["render_modes"]):
            raise ValueError(f"render_mode must be 'rgb_array' or None, not {render_mode!r}")
        if isinstance(flags, str):
            raise ValueError("flags must be a list of words, such as ['--walls-from', 'Walls']")
        given = {"envs": count, "radius": radius, "rules": rules, "size": size, "teacher": teacher, "threads": threads}
        changes = {**(settings or {}), **({} if max_ticks is None else {"simulation.maxTicks": max_ticks})}
        self._arguments = [
            *(f"--{key}={value}" for key, value in given.items() if value is not None),
            *(f"--set={key}={_word(value)}" for key, value in changes.items()),
            *(f"--tactic={defender}={tactic}" for defender, tactic in (tactics or {}).items()),
            *(["--quick"] if quick else []),
            *(["--film"] if render_mode else []),
            *flags,
            "--",
            *self.rooms,
        ]
        self.count = count
        self.radius = radius
        self.render_mode = render_mode
        self.has_teacher = teacher is not None
        self._process = self._start()
        self.agents: list[int] = self._process.shapes["agents"]
        self._record = layout.report_record(len(self.agents), radius)

        # Each environment's present episode. The next is on the seed that follows all of theirs, as in a batch.
        self.seeds = np.zeros(count, np.int64)
        self.room_numbers = np.zeros(count, np.int64)
        self._fixed_rooms: list[int | None] = [None] * count
        self._is_started = False
        self._starts = np.full((count, 2), _STEP, "<i8")

    def _start(self) -> Process:
        process = Process(self._arguments)
        own = {"protocol": _PROTOCOL, "state": layout.STATE, "channels": layout.CHANNELS, "actions": layout.ACTIONS}
        if any(not np.array_equal(process.shapes[key], np.asarray(value)) for key, value in own.items()):
            process.close()
            raise HeatholdError("This Python package and Heathold are of different releases. Install them together.")
        return process

    def reset(
        self,
        seeds: Sequence[int | None],
        options: Mapping[str, Any] | None,
        random: np.random.Generator,
        chosen: NDArray[np.bool_] | None = None,
    ) -> NDArray[np.void]:
        """Starts an episode in each environment, or in the chosen ones, and returns every report."""
        room = (options or {}).get("room")
        if room is not None and room not in range(len(self.rooms)):
            raise ValueError(f"the option room must be from 0 to {len(self.rooms) - 1}, not {room!r}")
        if any(seed is not None and not 0 <= operator.index(seed) <= _SEEDS for seed in seeds):
            raise ValueError(f"a seed must be from 0 to {_SEEDS}")
        if chosen is not None:
            self._check_started()
        elif not self._process.is_usable:
            self._process = self._start()
        following = self.seeds + self.count if self._is_started else random.integers(1 << 40) + np.arange(self.count)
        self._starts[:, 1] = _LEAVE
        for number, seed in enumerate(seeds):
            if chosen is None or chosen[number]:
                self._fixed_rooms[number] = room
                self._begin(number, int(following[number]) if seed is None else seed)
        self._is_started = True
        return self._exchange(np.zeros((self.count, len(self.agents)), np.uint8))

    def step(self, actions: NDArray[np.uint8], ended: Sequence[int] = ()) -> NDArray[np.void]:
        """Plays a tick in each environment, but starts the next episode in those that have ended."""
        self._check_started()
        for number in ended:
            self._begin(number, int(self.seeds[number]) + self.count)
        return self._exchange(actions)

    def _begin(self, number: int, seed: int) -> None:
        # The room follows from the seed, so that a seed alone names an episode.
        room = self._fixed_rooms[number]
        self.seeds[number] = seed
        self.room_numbers[number] = np.random.default_rng(seed).integers(len(self.rooms)) if room is None else room
        self._starts[number] = seed, self.room_numbers[number]

    def _exchange(self, actions: NDArray[np.uint8]) -> NDArray[np.void]:
        request = b"s" + self._starts.tobytes() + actions.tobytes()
        self._starts[:, 1] = _STEP
        # A new buffer each time, since callers keep observations.
        answer = np.empty(self.count * self._record.itemsize, np.uint8)
        self._process.exchange(request, answer.data)
        return answer.view(self._record)

    def _check_started(self) -> None:
        if not (self._is_started and self._process.is_usable):
            raise ResetNeeded("no episode is under way. Call reset first")

    def info(self, reports: NDArray[np.void]) -> dict[str, Any]:
        """Returns arrays with a place for each environment."""
        info = {
            "waves": reports["waves"].copy(),
            "tick": reports["tick"].copy(),
            "seed": self.seeds.copy(),
            "room": self.room_numbers.copy(),
        }
        return info | {"advice": reports["advice"].astype(np.int64)} if self.has_teacher else info

    def picture(self, number: int) -> NDArray[np.uint8]:
        block = self._ask(b"p", number)
        return np.frombuffer(block, np.uint8, offset=8).reshape(*struct.unpack_from(">ii", block), 3)

    def save_episode(self, number: int, file: File) -> None:
        if any(os.path.exists(file) and os.path.exists(room) and os.path.samefile(file, room) for room in self.rooms):
            raise ValueError(f"{os.fspath(file)} is a room of this environment, which is never overwritten")
        Path(file).write_bytes(self._ask(b"e", number))

    def _ask(self, letter: bytes, number: int) -> bytearray:
        self._check_started()
        return self._process.ask(letter + struct.pack(">i", range(self.count)[number]))

    def close(self) -> None:
        self._process.close()
