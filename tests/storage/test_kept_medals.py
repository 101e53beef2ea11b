"""A medal is kept for good, and so is each one that an earlier release showed."""

import os
import shutil
import tomllib

import pytest

from game.paths import ROOT
from game.storage.medals import AWARDS, Award, Medal
from game.storage.profile import Profile
from game.storage.toml_dump import dump_toml

SAMPLES = ROOT / "tests/formats"
CANYON = "b800ba5f0cd198a5"
SHOWN = tomllib.loads((SAMPLES / "medals/shown.toml").read_text("utf-8"))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "profile.toml"


def stored(path):
    return tomllib.loads(path.read_text("utf-8"))["medals"]


@pytest.mark.parametrize("name", SHOWN)
def test_an_older_profile_has_the_medals_that_it_showed(name):
    profile = Profile(SAMPLES / f"medals/{name}.toml")
    medals = {key: word.rstrip("*") for key, word in profile.section("medals").items()}
    assert medals == SHOWN[name]


@pytest.mark.parametrize(
    ("sample", "medals"),
    [
        ("release-1/profile.toml", []),
        ("release-2/profile.toml", ["gold"] * 32),
        ("medals/retuned.toml", ["gold*"] * 31),
        ("release-3/profile.toml", ["gold"] * 30),
        ("medals/edited-level.toml", []),
        ("release-4/profile.toml", ["gold"] * 29),
    ],
)
def test_the_first_save_stores_them_and_keeps_every_record(path, sample, medals):
    shutil.copy(SAMPLES / sample, path)
    before = tomllib.loads(path.read_text("utf-8"))
    Profile(path).change("options", {"rumble": 0.5})
    after = tomllib.loads(path.read_text("utf-8"))
    assert (after["format"], list(after["medals"].values())) == (4, medals)
    assert after["records"] == before["records"]


@pytest.mark.parametrize(("saved_by_3", "medal"), [("", "bronze"), ("[layers]", "gold")])
def test_a_bronze_of_release_2_is_gold_only_if_release_3_showed_it_so(path, saved_by_3, medal):
    document = tomllib.loads((SAMPLES / "release-2/profile.toml").read_text("utf-8"))
    [(key, record)] = [each for each in document["records"].items() if "lifts standard" in each[0]]
    path.write_text(
        f'format = 2\n{saved_by_3}\n[records."{key}"]\n'
        f'ticks = 2400\ngems = 0\ninputs = ""\ntuning = "{record["tuning"]}"'
    )
    for rumble in (0.5, 0.25):
        Profile(path).change("options", {"rumble": rumble})
        assert stored(path) == {"lifts standard": medal}


def saved_by_release_4(path, medal, records):
    """Each record has standard's values, and is given as its key's start, fingerprint and ticks."""
    sample = tomllib.loads((SAMPLES / "release-4/profile.toml").read_text("utf-8"))
    model = sample["records"][f"canyon standard {CANYON} 9cb01785446b"]
    document = {"format": 3, "layers": {}, "medals": {"canyon standard": medal}}
    document["records"] = {
        f"{start} {layout} 9cb01785446b": model | {"ticks": ticks}
        for start, layout, ticks in records
    }
    document["finishes"] = {"canyon copy": {"ticks": 1, "gems": 0}}
    path.write_text(dump_toml(document), "utf-8")


@pytest.mark.parametrize(
    ("medal", "records", "kept"),
    [
        ("gold", [("canyon standard", "edited", 18)], None),
        ("gold", [("canyon standard", "edited", 18), ("canyon standard", CANYON, 2473)], "silver"),
        ("gold", [("canyon standard", CANYON, 9000)], None),
        ("gold", [("canyon copy standard", CANYON, 2000)], None),
        ("gold", [("canyon my twin", CANYON, 2472)], "gold"),
        ("bronze", [("canyon standard", CANYON, 2000)], "bronze"),
        ("gold", [], "gold"),
    ],
    ids=["edited", "then honest", "raised times", "a copy", "a twin preset", "no gain", "no proof"],
)
def test_a_medal_of_release_4_stays_unless_the_records_prove_it_false(path, medal, records, kept):
    saved_by_release_4(path, medal, records)
    for rumble in (0.5, 0.25):
        Profile(path).change("options", {"rumble": rumble})
        assert stored(path).get("canyon standard") == kept


@pytest.mark.parametrize(("ticks", "kept"), [(5334, "gold"), (5335, "silver")])
def test_a_medal_on_a_retired_map_stays_as_that_maps_times_gave_it(path, ticks, kept):
    document = tomllib.loads((SAMPLES / "release-4/profile.toml").read_text("utf-8"))
    record = document["records"]["all-together gates 88782eba36f455ce 9cb01785446b"]
    document["records"]["scarves gates 2b37e67b321513e2 any"] = record | {"ticks": ticks}
    document["medals"]["scarves gates"] = "gold"
    path.write_text(dump_toml(document), "utf-8")
    assert Profile(path).award("scarves", ["gates"]) == AWARDS[kept]


def test_a_record_belongs_to_the_level_with_the_longest_name(path):
    records = [("canyon copy standard", CANYON, 10), ("canyon my twin", CANYON, 20)]
    saved_by_release_4(path, "gold", records)
    profile = Profile(path)
    assert [key.preset for key in profile.records("canyon")] == ["my twin"]
    assert [key.preset for key in profile.records("canyon copy")] == ["standard"]


def test_a_preset_named_gates_keeps_its_medals_with_a_star():
    medals = Profile(SAMPLES / "medals/named-gates.toml").section("medals")
    on_courses = [word for key, word in medals.items() if key.split()[0] in ("lifts", "summit")]
    assert on_courses and all(word.endswith("*") for word in on_courses)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "words", [("bronze", "silver"), ("silver", "gold*"), ("gold*", "gold")], ids=" < ".join
)
def test_two_copies_keep_the_better_medal(path, words, order):
    copies = [Profile(path), Profile(path)]
    for copy, word in zip(copies, words[::order], strict=True):
        copy.add_award("my level", "my preset", AWARDS[word])
    assert stored(path) == {"my level my preset": words[1]}
    assert copies[1].award("my level", ["my preset"]) == AWARDS[words[1]]


def test_a_full_disk_loses_neither_old_medals_nor_new_ones(path, monkeypatch):
    def fail(_):
        raise OSError("No space left on device")

    shutil.copy(SAMPLES / "medals/retuned.toml", path)
    before = path.read_bytes()
    profile = Profile(path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        profile.add_award("new", "heavy", Award(Medal.GOLD))
        profile.add_award("new", "heavy", Award(Medal.BRONZE))
    assert path.read_bytes() == before
    profile.save()
    assert (len(stored(path)), stored(path)["new heavy"]) == (32, "gold")


def test_what_an_older_copy_saves_meanwhile_wins_its_medals_too(path):
    profile = Profile(path)
    shutil.copy(SAMPLES / "release-3/profile.toml", path)
    profile.add_award("new", "heavy", Award(Medal.GOLD))
    assert len(stored(path)) == len(profile.section("medals")) == 31
