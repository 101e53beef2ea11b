import pytest
from pygame import mixer

from game.app import launch
from tests.app.driver import Driver
from tests.maps import write_course, write_settings


@pytest.fixture(autouse=True)
def mixer_stays_open(monkeypatch):
    """Closing it waits for the audio thread, which takes longer than many a test."""
    monkeypatch.setattr(mixer, "quit", lambda: mixer.get_init() and mixer.stop())


@pytest.fixture
def settings(tmp_path):
    return write_settings(tmp_path)


@pytest.fixture
def course(tmp_path):
    return write_course(tmp_path)


@pytest.fixture
def start(settings, course):
    drivers = []

    def start(app=None, **options):
        drivers.append(Driver(app or launch.build(settings, **{"level": course} | options)))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()


@pytest.fixture
def game(start):
    return start()
