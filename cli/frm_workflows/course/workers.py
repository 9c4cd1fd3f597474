"""Runs each job in a process of its own, so that one that crashes or runs out of memory takes no other with it."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar, cast

from formula_rules import FrmError
from formula_rules.errors import OUT_OF_MEMORY

Job = TypeVar("Job")
Answer = TypeVar("Answer")

_STOPS = (signal.SIGINT, signal.SIGTERM)


@dataclass(frozen=True)
class Failure:
    """`expected` says that the message is one of ours, which names its file."""

    message: str
    expected: bool = False


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_all(
    work: Callable[[Job], Answer], jobs: Iterable[Job], at_once: int
) -> Generator[tuple[Job, Answer | Failure], None, None]:
    """Each job with its answer, as it ends. Closing the generator ends the processes that still run."""
    waiting = list(jobs)[::-1]
    running: dict[Connection, tuple[Job, multiprocessing.Process]] = {}
    try:
        while waiting or running:
            while waiting and len(running) < at_once:
                job = waiting.pop()
                with _stops_put_off():
                    running.update(_start(work, job))
            ready = cast(Connection, wait(list(running))[0])
            answer = _receive(ready, running[ready][1])
            with _stops_put_off():
                job = running.pop(ready)[0]
                del ready  # The last reference, so its finaliser runs here.
            yield job, answer
    finally:
        for _, process in running.values():
            process.kill()
            process.join()


@contextmanager
def _stops_put_off() -> Iterator[None]:
    """Python drops a KeyboardInterrupt that is raised in a finaliser, and pipes and processes have finalisers."""
    received: list[int] = []
    handlers = {stop: signal.signal(stop, lambda number, _: received.append(number)) for stop in _STOPS}
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
        if received:
            signal.raise_signal(received[0])


def _start(work: Callable[[Job], Answer], job: Job) -> dict[Connection, tuple[Job, multiprocessing.Process]]:
    receiver, sender = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.Process(target=_serve, args=(work, job, sender, receiver))
    process.start()
    sender.close()
    return {receiver: (job, process)}


def _receive(receiver: Connection, process: multiprocessing.Process) -> Any:
    try:
        return receiver.recv()
    except (EOFError, OSError):
        process.join()
        return Failure(f"the process that worked on it ended with status {process.exitcode}")
    finally:
        receiver.close()
        process.join()


def _serve(work: Callable[[Job], Answer], job: Job, sender: Connection, receiver: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    receiver.close()  # Or sending would wait for ever once the parent has been killed.
    answer: Answer | Failure
    try:
        answer = work(job)
    except FrmError as error:
        answer = Failure(str(error), expected=True)
    except MemoryError:
        answer = Failure(OUT_OF_MEMORY)
    except Exception as error:
        answer = Failure(f"a fault in frm or a plugin: {type(error).__name__}: {error}")
    with suppress(BrokenPipeError):
        sender.send(answer)
