"""The one palette that every picture is painted from, in ramps from dark to light."""

# Dusk
INK = "#1b1226"
NIGHT = "#2a1f3d"
PLUM = "#43284f"
GRAPE = "#66365f"
WINE = "#7c3d65"
MAUVE = "#94466a"
ROSE = "#c75f6b"
HAZE = "#b25570"
CORAL = "#ee8a6b"
APRICOT = "#ffb97d"
CREAM = "#fff0c9"
WHITE = "#fffdf5"

# Rock and wood
UMBER = "#4d2632"
RUST = "#622e35"
BRICK = "#7a3838"
CLAY = "#a85440"
OCHRE = "#d17f4c"
SAND = "#f0b574"

# Plants
PINE = "#23424a"
SAGE = "#3d7360"
LEAF = "#72a868"

# Cave and snow
ABYSS = "#141a33"
DEEP = "#1a2446"
NAVY = "#22305a"
DENIM = "#2d3f6c"
SLATE = "#39507f"
STEEL = "#5f7fae"
SKY = "#93bade"
FROST = "#d3ecf5"

# Fur
TAUPE = "#8c6f62"
TAN = "#d9b48a"

# Accents. Red means danger.
TEAL = "#2fb8ac"
AQUA = "#8cf0dc"
GOLD = "#ffd23f"
RED = "#e8384f"
VIOLET = "#9a5fe0"
