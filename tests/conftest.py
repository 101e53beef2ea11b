import gc
import os
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

# HANGTIME_EXAMPLES=5000 makes a long hunt of the same tests.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("HANGTIME_EXAMPLES", 60)),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Thousands of collected tests would make each garbage collection slow."""
    gc.freeze()


@pytest.fixture
def tmp_path(tmp_path_factory):
    """Loading a map looks for a Tiled project in the folders around it, so none may pile up.

    This folder is also so deep that the search ends before the system's temporary folder.
    """
    parent = tmp_path_factory.getbasetemp() / "each" / "test"
    parent.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(dir=parent))
    yield folder
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test sees or touches the real profile."""
    monkeypatch.setenv("HANGTIME_DATA", str(tmp_path / "data"))
    return tmp_path / "data"
