"""What commands print survives Windows' pipes and code pages."""

import errno
import io
import sys

import pytest

from game.cli import main


@pytest.mark.parametrize(("filename", "code"), [(None, 0), ("a?.txt", 2)])
def test_an_invalid_argument_with_no_file_is_a_closed_pipe(tmp_path, monkeypatch, filename, code):
    def write(_):
        raise OSError(errno.EINVAL, "Invalid argument", filename)

    (script := tmp_path / "run.txt").write_text("1")
    with (tmp_path / "out").open("w") as out, monkeypatch.context() as patch:
        out.write = write
        patch.setattr(sys, "stdout", out)
        assert main(["simulate", "playground", "--inputs", str(script)]) == code


def test_a_code_page_that_lacks_a_sign_gets_it_spelled_out(monkeypatch):
    monkeypatch.setattr(sys, "stderr", io.TextIOWrapper(io.BytesIO(), "cp932", write_through=True))
    assert main(["measure", "--set", "accel=빠"]) == 2
    assert b'px/s^2, not "\\ube60"' in sys.stderr.buffer.getvalue()
