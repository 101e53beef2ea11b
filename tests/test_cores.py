import os
import sys

import pytest

from game.cli.cores import side_by_side


def count_from(start):
    yield start, os.getpid()
    yield start + 1, os.getpid()


def die_elsewhere(first_process):
    if os.getpid() != first_process:
        os._exit(1)
    yield "done"


def test_results_come_in_order_though_few_processes_share_many_jobs(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    numbers, processes = zip(*side_by_side(count_from, [10, 20, 30], steps=2), strict=True)
    assert numbers == (10, 20, 30, 11, 21, 31)
    assert len(set(processes)) == 2


def test_a_process_that_is_killed_gives_an_error_and_no_endless_wait():
    with pytest.raises(ChildProcessError):
        list(side_by_side(die_elsewhere, [os.getpid()] * 2))


@pytest.mark.skipif(sys.platform == "win32", reason="A new process inherits no signals there.")
def test_ctrl_c_does_not_disturb_a_process_that_is_still_starting(tmp_path, monkeypatch, capfd):
    # Python runs this file as it starts, before any code of ours.
    (tmp_path / "sitecustomize.py").write_text("import signal\nsignal.raise_signal(signal.SIGINT)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    assert [number for number, _ in side_by_side(count_from, [10, 20])] == [10, 20]
    assert capfd.readouterr().err == ""
