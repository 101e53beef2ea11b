import multiprocessing
import os
import sys
import time
from functools import partial

import pytest

from game.cli.cores import side_by_side


@pytest.fixture(autouse=True)
def cores(monkeypatch):
    allowed = {0, 1}
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: allowed, raising=False)
    return allowed


def test_results_come_in_order_though_few_processes_share_many_jobs():
    with side_by_side([partial(abs, -number) for number in range(20)]) as results:
        assert list(results) == list(range(20))


@pytest.mark.parametrize("allowed", [1, 2])
def test_it_starts_other_processes_only_if_it_may_use_other_cores(cores, allowed):
    cores.intersection_update(range(allowed))
    with side_by_side([os.getpid] * 2) as results:
        assert len(set(results)) == allowed


def test_many_cores_get_at_most_eight_workers(cores):
    cores.update(range(32))
    with side_by_side([int, *[partial(time.sleep, 3600)] * 32]):
        assert len(multiprocessing.active_children()) == 8


def test_a_process_that_is_killed_gives_an_error_and_no_endless_wait():
    with pytest.raises(ChildProcessError), side_by_side([int, partial(os._exit, 1)]) as results:
        list(results)


def test_ctrl_c_waits_for_no_job_and_leaves_no_process(capfd):
    jobs = [int, *[partial(time.sleep, 3600)] * 9]
    with pytest.raises(KeyboardInterrupt), side_by_side(jobs):
        raise KeyboardInterrupt
    assert multiprocessing.active_children() == []
    assert capfd.readouterr().err == ""


@pytest.mark.skipif(sys.platform == "win32", reason="A new process inherits no signals there.")
def test_ctrl_c_does_not_disturb_a_process_that_is_still_starting(tmp_path, monkeypatch, capfd):
    # Python runs this file as it starts, before any code of ours.
    (tmp_path / "sitecustomize.py").write_text("import signal\nsignal.raise_signal(signal.SIGINT)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with side_by_side([int, str]) as results:
        assert list(results) == [0, ""]
    assert capfd.readouterr().err == ""
