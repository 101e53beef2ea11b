"""How each release read a map. A replay or a ghost needs the level that it was made on.

To change what any map gives, add a rule here, and turn it off for the release before.
"""

from typing import NamedTuple


class Rules(NamedTuple):
    # Since release 2
    guesses_ground: bool = True
    # Since release 3
    stated_first: bool = True  # A class or a bool beats a name.
    one_way_in_any_name: bool = True  # of a layer, as in "One Way Ledges"
    finds_markers: bool = True
    marks_work_in_scenery: bool = True
    starts_off_the_roof: bool = True
    reads_whole_project: bool = True  # from a sibling folder too, with object types and `useAs`
    # Since release 4
    class_is_a_mark: bool = True  # The class "collision" says what the bool `collision` does.
    clear_tiles_are_empty: bool = True
    flat_shapes_are_lines: bool = True
    lost_tiles_keep_shapes: bool = True  # with no picture, in a layer that does not collide
    classes_as_in_tiled: bool = True  # An object's beats its tile's, and each needs `useAs`.
    # Since release 5
    names_count_beside_classes: bool = True  # A "Block" that is named "death" is deadly.
    ladders_are_one_way: bool = True


TODAY = Rules()
_RELEASE_4 = TODAY._replace(names_count_beside_classes=False, ladders_are_one_way=False)
_RELEASE_3 = _RELEASE_4._replace(
    class_is_a_mark=False,
    clear_tiles_are_empty=False,
    flat_shapes_are_lines=False,
    lost_tiles_keep_shapes=False,
    classes_as_in_tiled=False,
)
_RELEASE_2 = _RELEASE_3._replace(
    stated_first=False,
    one_way_in_any_name=False,
    finds_markers=False,
    marks_work_in_scenery=False,
    starts_off_the_roof=False,
    reads_whole_project=False,
)
_RELEASE_1 = _RELEASE_2._replace(guesses_ground=False)

RELEASES = {5: TODAY, 4: _RELEASE_4, 3: _RELEASE_3, 2: _RELEASE_2, 1: _RELEASE_1}
