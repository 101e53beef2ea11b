"""What a person does who does just what a sign says, from a standstill at that sign."""

from typing import NamedTuple

# Where a hard or bold move is asked for, the share of a newcomer's tries that must work.
HARD = 0.4


class Deed(NamedTuple):
    way: str  # as in way.py, with `;` between the cues
    ground: tuple[int, int, int]  # where it leads: left, right and y
    least: float = 0.7  # the share of a newcomer's tries that get there unharmed


_WALL_TO_WALL = "; wall+3: jump left; wall+3: jump right" * 3
_ONE_WALL = "; wall+3: jump; top: jump" * 3

DEEDS = {
    "canyon": {
        "{jump} to jump": Deed("now: right; x>950: tap", (1000, 1240, 960)),
        "Hold {jump} to go higher": Deed(
            "now: right; x>1170: jump; now: to 1300,896", (1250, 1340, 896)
        ),
        "Run, then jump at the edge": Deed("now: right; edge-3: jump", (5570, 5800, 832)),
        "Keep running, and\ntap {jump} for a short hop": Deed(
            "now: right; x>8238: tap", (8330, 8520, 768)
        ),
    },
    "ledges": {
        "Jump up through planks": Deed(
            "now: right; x>830: stop; +20: jump; land+9: jump; land+9: jump right",
            (930, 1300, 1312),
        ),
        "{down} + {jump} drops through": Deed(
            "now: right; x>1370: stop down; +20: tap", (1312, 1500, 1472)
        ),
        "Jump just after the edge.\nIt still counts": Deed(
            "now: right; edge+2: jump", (2400, 2660, 1504)
        ),
        "Press {jump} just before you land": Deed(
            "now: right; x>4340: jump; land-3: jump; jump:", (4610, 4900, 1472)
        ),
        "Look below, then {down} + {jump}": Deed(
            "now: right; x>9530: stop down; +40: tap", (9470, 9660, 736)
        ),
    },
    "walls": {
        "{jump} again in the air": Deed("now: right; x>550: jump; top: jump", (640, 960, 3456)),
        "Jump again as you fall,\nto go farther": Deed(
            "now: right; x>950: jump; top+8: jump", (1216, 1500, 3456)
        ),
        "{jump} from wall to wall": Deed(
            "now: right; x>2390: jump" + _WALL_TO_WALL, (2464, 2900, 3488)
        ),
        "One wall is enough:\n{jump} off it, {jump} back": Deed(
            "now: left; x<1830: jump" + _ONE_WALL, (1540, 1696, 2752)
        ),
        "Hold {down} to look below. Hop in,\nfall past the rock, then {jump}": Deed(
            "now: right; edge-3: tap; y>2000: jump", (1200, 1400, 1984)
        ),
    },
    "slopes": {
        "Keep running, and\nstay low under the icicles": Deed(
            "now: left; edge-3: tap; land:; edge-3: tap", (1500, 1830, 1824)
        ),
        "Ice makes you fast. Keep running,\nand tap {jump} at the bramble": Deed(
            "now: right; x>2200: tap", (2690, 2880, 2912)
        ),
    },
    "lifts": {
        "Step on the spring": Deed("now: right", (800, 930, 1536)),
        "Stand on the lift, and ride it": Deed(
            "beat 332.31=315: right; x>1620: stop; beat 332.31=135: right", (1984, 2140, 1376)
        ),
        "Jump this burr as it comes at you": Deed(
            "beat 256=190: right; x>2620: jump", (2900, 3040, 1200)
        ),
        "Straight up. Don't steer!": Deed(
            "now: right; x>6270: jump; now: to 6384,1230; spring: stop", (6240, 6530, 736)
        ),
        "Ride the wheel": Deed(
            "beat 180=130: right; edge-3: jump; now: to 6935,620; land: stop;"
            "x>7250: right; edge-3: jump; top: jump",
            (7456, 7800, 576),
        ),
    },
    "summit": {
        "Press {dash} to dash": Deed("now: dash", (540, 700, 4224)),
        "Jump, then {dash}": Deed("now: right; edge-3: jump; top: dash", (1440, 1660, 4192)),
        "Hold right. {dash} along the ground,\nthen {jump}: the fastest way": Deed(
            "now: right; +4: dash; +8: jump",
            (2600, 2880, 4160),
            HARD,  # A miss here costs nothing.
        ),
        "Jump, then {up} + {dash},\nthen jump": Deed(
            "now: jump up; top: dash; +8: right; top+4: jump", (3616, 3870, 3936)
        ),
        "Hold two directions to dash diagonally": Deed(
            "now: right; edge-3: jump up; top: dash", (4064, 4224, 3808)
        ),
        "Stay low: a small hop, then {dash}": Deed(
            "now: left; edge-3: tap; +10: dash", (4256, 4448, 3136)
        ),
        "Under the plank:\njump, jump, then {up} + {dash}": Deed(
            "now: right; x>5165: stop; +30: jump up; top: jump; top: dash", (5150, 5500, 800)
        ),
    },
    "short-hops": {
        "Hold right, and\ntap {jump} for a short hop": Deed(
            "now: right; x>270: tap; x>503: tap", (576, 736, 384)
        ),
        "You are light. Just keep running!": Deed("now: right", (1600, 1900, 384)),
    },
    "ski-jump": {
        "Run down the ice, and\nhold {jump} at its end": Deed(
            "now: right; edge-2: jump", (800, 1150, 288)
        ),
        "Run on under the icicles.\nHold {jump} at the end of the ice": Deed(
            "now: right; edge-2: jump", (1888, 2112, 480)
        ),
    },
    "wrecking-ball": {
        "Jump on cracked stone to break it": Deed(
            "now: right; x>170: tap; now: to 272,224", (160, 416, 448)
        ),
        "Dash with {dash} to break a wall": Deed("now: right dash; +12: stop", (450, 540, 448)),
        "Jump, then {dash}": Deed("now: left; x<830: jump; top: dash", (448, 640, 704)),
    },
    "thin-air": {
        "Run off the edge, past the rock,\nand only then hold {jump}": Deed(
            "now: right; edge+2: jump", (512, 736, 448), HARD
        ),
    },
    "second-wind": {
        "At the top of a jump,\npress and hold {jump} again": Deed(
            "now: right jump; top: jump", (224, 352, 240)
        ),
        "Jump, fall past the icicles,\nand only then {jump} again": Deed(
            "now: right; edge-2: jump; y>400: jump", (768, 896, 384)
        ),
    },
    "chimney": {
        "Hold left to climb: {jump} off the wall,\nand {jump} again at the top of that jump": Deed(
            "now: left; x<290: jump" + _ONE_WALL, (32, 192, 832)
        ),
        "This narrow shaft is faster:\n{jump} from wall to wall": Deed(
            "now: right jump" + _WALL_TO_WALL, (512, 672, 512)
        ),
    },
    "skipping-stones": {
        "The stones sink.\nHold right, in the air too": Deed(
            "now: right; x>284: jump; land:; edge-2: jump; land:; edge-2: jump", (1104, 1232, 389)
        ),
        "Or skip: {dash}, {jump}, then {jump}\njust before each landing": Deed(
            "now: right dash; +7: jump" + "; land-3: jump; jump:" * 3, (1392, 1520, 389), HARD
        ),
    },
    "long-jump": {
        "Hold right. {dash} along the ground,\nthen {jump} at the edge": Deed(
            "now: right; +4: dash; edge-1: jump", (480, 672, 352)
        ),
        "For the longest leap, {dash},\nthen {jump} just after the edge": Deed(
            "now: right dash; edge+2: jump", (1312, 1496, 261)
        ),
    },
    "feather-trail": {
        "At the cliff: jump, {up} + {dash} ahead.\nDash again at each feather": Deed(
            "now: right; x>205: jump; land:; edge-2: jump up; top: dash;"
            "refill+3: dash; refill+3: dash",
            (992, 1152, 608),
            HARD,
        ),
        "Stand still, then {up} + {dash}.\nAt the top, {dash} again": Deed(
            "now: up; +6: dash; top+3: dash; +8: right", (448, 704, 160)
        ),
    },
    "beetle-bridge": {
        "Land on a beetle to bounce.\nIt gives your air jump back": Deed(
            "now: right; edge-2: jump; top: jump; now: to 502,456; stomp: right; top: jump",
            (780, 1000, 392),
            HARD,
        ),
        "For more speed, start with\n{dash}, then {jump}": Deed(
            "now: left; x<100: stop; +30: right; x>80: dash; +8: jump; stomp:; top+2: jump",
            (780, 1200, 392),
            HARD,
        ),
    },
    "swoop": {
        "Hold right. Jump, then {down} + {dash}.\n{jump} as you hit the ground": Deed(
            "now: right; edge-2: jump; top: down; +9: dash; land: jump", (620, 760, 300)
        ),
        "Dive at the red stone, and {jump}.\nPast the spikes, {up} + {dash} ahead": Deed(
            "now: right; edge-2: jump; top: down; y>380: dash; land: jump; +8: up; x>1090: dash",
            (1280, 1408, 352),
            HARD,
        ),
    },
}
