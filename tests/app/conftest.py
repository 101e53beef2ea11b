import pytest
from pygame import mixer

from game import paths
from game.app import launch
from game.storage import places
from tests.app.driver import Driver
from tests.app.small_levels import write_strip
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


@pytest.fixture
def small_game(tmp_path, monkeypatch):
    """Short maps in place of the shipped ones."""
    folder = tmp_path / "levels"
    write_strip(folder / "0-tour.tmx", "P.G", coach=True)
    write_strip(folder / "1-first.tmx", "P**.G", par=1.0)
    write_strip(folder / "2-second.tmx", "P*...G", par=0.01, par_heavy=9.0)
    write_strip(folder / "3-playground.tmx", "P")
    write_strip(folder / "4-scarves.tmx", "P*H.G")
    for number, name in enumerate("abcdef", 1):
        write_strip(folder / f"trials/{number}-{name}.tmx", "N..G", needs="accel=50", par=1.0)
    monkeypatch.setattr(paths, "LEVELS", folder)
    places.shipped_levels.cache_clear()
    yield
    places.shipped_levels.cache_clear()
