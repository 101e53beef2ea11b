"""Tunes on the notes of D major, so that the effects are in key with each."""

from assets.studio.audio.instruments import bass, bell, drum, guitar, horn, marimba, pad, whistle
from assets.studio.audio.score import Part, Tune

# A slow waltz, whistled over a guitar: D, Bm, G, D | G, D, Em, A | Bm, G, A, D.
CANYON_A = (
    Part(
        whistle,
        gain=0.26,
        pan=0.2,
        rings=0.15,
        score="""
           A4 - D5 - - E5  | F#5 - - - D5 B4  | D5 - - E5 D5 B4 | A4 - - - . . |
           B4 - D5 - - E5  | F#5 - A5 - - F#5 | E5 - - D5 B4 D5 | E5 - - - . . |
           F#5 - B5 - - A5 | F#5 - E5 - D5 -  | B4 - A4 - E5 -  | D5 - - - . .""",
    ),
    Part(
        guitar,
        gain=0.55,
        pan=-0.4,
        rings=1.8,
        score="""
           . A3 D4+F#4 . A3+D4 .  | . F#3 B3+D4 . B3+F#4 . |
           . G3 B3+D4 . B3+G4 .   | . A3 D4+F#4 . E4 D4    |
           . G3 B3+D4 . B3+G4 .   | . A3 D4+F#4 . A3+D4 .  |
           . G3 B3+E4 . B3+G4 .   | . A3 D4+E4 . C#4 A3    |
           . F#3 B3+D4 . B3+F#4 . | . G3 B3+D4 . B3+F#4 .  |
           . A3 D4+E4 . C#4+E4 .  | . A3 D4+F#4 A4 F#4 E4""",
    ),
    Part(
        bass,
        gain=0.42,
        pan=0,
        rings=1.8,
        score="""
           D3 - - - - - | B2 - - - A2 - | G2 - - - - -  | D3 - - - A2 - |
           G2 - - - - - | F#2 - - - - - | E2 - - - G2 - | A2 - - - - -  |
           B2 - - - - - | G2 - - - - -  | A2 - - - - -  | D3 - - - A2 -""",
    ),
)

# The guitar begins to flow and the whistle climbs:
# G, A, F#m, Bm | Em, A, D, D | G, A, F#m, Bm | Em, G, Asus4, A.
CANYON_B = (
    Part(
        whistle,
        gain=0.24,
        pan=0.2,
        rings=0.15,
        score="""
           B5 - - - A5 G5   | A5 - E5 - - .    | A5 - - - F#5 E5 | F#5 - D5 - - .  |
           G5 - - F#5 E5 D5 | C#5 - E5 - A5 G5 | F#5 - - - - -   | . . . . . .     |
           B5 - - - C#6 D6  | C#6 - A5 - E5 -  | A5 - - - B5 C#6 | B5 - F#5 - D5 - |
           E5 - G5 - B5 -   | B5 - - A5 G5 D5  | E5 - - - D5 -   | C#5 - - - . .""",
    ),
    Part(
        guitar,
        gain=0.55,
        pan=-0.4,
        rings=1.8,
        score="""
           G3 B3 D4 G4 D4 B3      | A3 C#4 E4 A4 E4 C#4 |
           F#3 C#4 F#4 A4 F#4 C#4 | F#3 B3 D4 F#4 D4 B3 |
           E3 B3 E4 G4 E4 B3      | A3 C#4 E4 A4 E4 C#4 |
           D3 A3 D4 F#4 D4 A3     | D3 A3 D4 F#4 D4 A3  |
           G3 B3 D4 G4 D4 B3      | A3 C#4 E4 A4 E4 C#4 |
           F#3 C#4 F#4 A4 F#4 C#4 | F#3 B3 D4 F#4 D4 B3 |
           E3 B3 E4 G4 E4 B3      | G3 B3 D4 G4 D4 B3   |
           A3 D4 E4 A4 E4 D4      | A3 C#4 E4 A4 E4 C#4""",
    ),
    Part(
        marimba,
        gain=0.25,
        pan=0.6,
        rings=0.8,
        score="""
           . . . . . . | . . . . C#5 E5 | . . . . . .   | . . . . B4 D5       |
           . . . . . . | . . . . . .    | . . . . A4 D5 | F#5 E5 D5 A4 D5 F#5 |
           . . . . . . | . . . . . .    | . . . . . .   | . . . . . .         |
           . . . . . . | . . . . . .    | . . . . . .   | . . E5 C#5 A4 E4""",
    ),
    Part(
        bass,
        gain=0.42,
        pan=0,
        rings=1.2,
        score="""
           G2 - - - D3 - | A2 - - - E2 - | F#2 - - - C#3 - | B2 - - - F#2 - |
           E2 - - - B2 - | A2 - - - E2 - | D3 - - - A2 -   | D3 - - - A2 -  |
           G2 - - - D3 - | A2 - - - E2 - | F#2 - - - C#3 - | B2 - - - F#2 - |
           E2 - - - B2 - | G2 - - - D3 - | A2 - - - E2 -   | A2 - - - E2 -""",
    ),
)

# A marimba walks in threes and twos under drips of water: Bm, Bm, G, G | Em, G, A, F#m.
CAVE_A = (
    Part(
        marimba,
        gain=0.4,
        pan=-0.45,
        rings=1.0,
        score="""
           B3 . F#4 B3 . D4 F#4 . | B3 . F#4 B3 . E4 D4 .     |
           G3 . D4 G3 . B3 F#4 .  | G3 . D4 G3 . E4 D4 .      |
           E3 . B3 E4 . G4 F#4 .  | G3 . D4 G3 . B3 D4 .      |
           A3 . E4 A3 . D4 E4 .   | F#3 . C#4 F#3 . E4 C#4 A3""",
    ),
    Part(
        guitar,
        gain=0.7,
        pan=0.35,
        rings=2.4,
        score="""
           . . . . F#4 - A4 - | B4 - - - - - . .    | . . . . B4 - D5 -  | A4 - - F#4 - - . . |
           . . . . E5 - D5 -  | B4 - - D5 - - F#5 - | E5 - - - D5 - B4 - | A4 - - - . . . .""",
    ),
    Part(
        bell,
        gain=0.08,
        pan=0.7,
        rings=0.5,
        score="""
           . . . . . . . .  | . . . . . F#6 . B5 | . . . . . . . . | . . . . . . D6 .  |
           . A5 . . . . . . | . . . . . . . .    | . . . . . . . . | . . . E6 . . A5 .""",
    ),
    Part(
        pad,
        gain=0.11,
        pan=0,
        rings=2.0,
        score="""
           B2+F#3 - - - - - - - | - - - - - - - -       |
           G2+D3 - - - - - - -  | - - - - - - - -       |
           E2+B2 - - - - - - -  | G2+D3 - - - - - - -   |
           A2+E3 - - - - - - -  | F#2+C#3 - - - - - - -""",
    ),
)

# The cave opens into a hall, and someone far off whistles:
# D, A, Bm, F#m | G, D, Em, F#m | G, A, Em, F#m.
CAVE_B = (
    Part(
        whistle,
        gain=0.15,
        pan=0.35,
        rings=0.3,
        score="""
           F#5 - - - - - E5 D5  | E5 - - - - - . .    |
           D5 - - - - - C#5 B4  | C#5 - - - A4 - . .  |
           B4 - - D5 - - G5 -   | F#5 - - - D5 - A4 - |
           B4 - - E5 - - D5 -   | C#5 - - - - - . .   |
           D5 - - G5 - - B5 -   | A5 - - - E5 - . .   |
           G5 - - F#5 E5 - B4 - | C#5 - - - - - . .""",
    ),
    Part(
        marimba,
        gain=0.36,
        pan=-0.45,
        rings=1.0,
        score="""
           D3 D4 F#4 D3 D4 F#4 A3 D4   | A3 E4 A4 A3 E4 A4 C#4 E4      |
           F#3 D4 F#4 F#3 D4 F#4 B3 D4 | F#3 F#4 A4 F#3 F#4 A4 C#4 F#4 |
           G3 D4 G4 G3 D4 G4 B3 D4     | D3 D4 F#4 D3 D4 F#4 A3 D4     |
           E3 E4 G4 E3 E4 G4 B3 E4     | F#3 F#4 A4 F#3 F#4 A4 C#4 F#4 |
           G3 D4 G4 G3 D4 G4 B3 D4     | A3 E4 A4 A3 E4 A4 C#4 E4      |
           E3 E4 G4 E3 E4 G4 B3 E4     | F#3 F#4 A4 F#3 F#4 A4 C#4 F#4""",
    ),
    Part(
        bell,
        gain=0.08,
        pan=-0.7,
        rings=0.5,
        score="""
           . . . . . . . . | . . . . . A5 . E6 | . . . . . . . . | . . . . . . F#6 .    |
           . . . . . . . . | . . . . . . . .   | . . . . . . . . | . . . . . C#6 . F#6  |
           . . . . . . . . | . . . . . . E6 .  | . . . . . . . . | . . . . F#6 . C#6 A5""",
    ),
    Part(
        bass,
        gain=0.3,
        pan=0,
        rings=1.6,
        score="""
           D3 - - - - - A2 - | A2 - - - - - E2 - | B2 - - - - - F#2 - | F#2 - - - - - C#3 - |
           G2 - - - - - D3 - | D3 - - - - - A2 - | E2 - - - - - B2 -  | F#2 - - - - - C#3 - |
           G2 - - - - - D3 - | A2 - - - - - E2 - | E2 - - - - - B2 -  | F#2 - - - - - C#3 -""",
    ),
)

# A music box over slow chords: Gmaj7, A, F#m7, Bm | Gmaj7, A, Em9, D.
PEAK_A = (
    Part(
        bell,
        gain=0.42,
        pan=0.35,
        rings=2.4,
        score="""
           F#5 - - A5 B5 - | E5 - - - C#5 D5  | E5 - - F#5 A5 - | D5 - - - . B4 |
           F#5 - - A5 B5 - | C#6 - B5 A5 E5 - | F#5 - - E5 B4 - | D5 - - - . .""",
    ),
    Part(
        guitar,
        gain=0.3,
        pan=-0.45,
        rings=2.6,
        score="""
           G3 D4 B4 . D4 . | A3 E4 A4 . E4 .  | F#3 C#4 A4 . E4 . | B3 F#4 A4 . F#4 . |
           G3 D4 B4 . D4 . | A3 E4 A4 . C#4 . | E3 B3 G4 . D4 .   | D3 A3 F#4 . E4 A4""",
    ),
    Part(
        pad,
        gain=0.075,
        pan=0,
        rings=1.8,
        score="""
           G2+B3+F#4 - - - - - | A2+C#4+E4 - - - - - |
           F#2+A3+E4 - - - - - | B2+B3+D4 - - - - -  |
           G2+B3+F#4 - - - - - | A2+C#4+E4 - - - - - |
           E2+B3+G4 - - - - -  | D3+A3+F#4 - - - - -""",
    ),
)

# A low horn takes the melody, and the music box falls around it like snow:
# Bm, G, D, A | Bm, G, Em, F#m | G, A, Bm, D.
PEAK_B = (
    Part(
        horn,
        gain=0.13,
        pan=-0.25,
        rings=0.3,
        score="""
           F#4 - - B4 - C#5 | D5 - - B4 - -    | A4 - - F#4 - A4 | E4 - - - - .   |
           F#4 - - B4 - C#5 | D5 - - G5 - F#5  | E5 - - B4 - D5  | C#5 - - A4 - . |
           B4 - - D5 - B4   | C#5 - - E5 - C#5 | D5 - - B4 - F#4 | A4 - - - - .""",
    ),
    Part(
        bell,
        gain=0.16,
        pan=0.55,
        rings=1.6,
        score="""
           . F#6 D6 . B5 . | . D6 B5 . G5 .  | . F#6 D6 . A5 . | . E6 C#6 A5 E5 A5   |
           . F#6 D6 . B5 . | . D6 B5 . G5 .  | . E6 B5 . G5 .  | . F#6 C#6 A5 F#5 A5 |
           . D6 B5 . G5 .  | . E6 C#6 . A5 . | . F#6 D6 . B5 . | . F#6 D6 A5 F#5 E5""",
    ),
    Part(
        guitar,
        gain=0.3,
        pan=-0.45,
        rings=2.6,
        score="""
           F#3 . D4 B3 . D4 | G3 . D4 B3 . D4  | D3 . D4 A3 . D4  | A3 . E4 C#4 . E4    |
           F#3 . D4 B3 . D4 | G3 . D4 B3 . D4  | E3 . E4 B3 . E4  | F#3 . F#4 C#4 . F#4 |
           G3 . D4 B3 . D4  | A3 . E4 C#4 . E4 | F#3 . D4 B3 . D4 | D3 . D4 A3 . D4""",
    ),
    Part(
        pad,
        gain=0.075,
        pan=0,
        rings=1.8,
        score="""
           B2+F#3 - - - - - | G2+D3 - - - - - | D3+A3 - - - - -  | A2+E3 - - - - -   |
           B2+F#3 - - - - - | G2+D3 - - - - - | E2+B2 - - - - -  | F#2+C#3 - - - - - |
           G2+D3 - - - - -  | A2+E3 - - - - - | B2+F#3 - - - - - | D3+A3 - - - - -""",
    ),
)

# The canyon's waltz comes back as a march, on a horn:
# D, Bm, G, D | G, D, Em, A | D, Bm, G, F#m | Em, G, Asus4, A.
DAWN_A = (
    Part(
        horn,
        gain=0.22,
        pan=0.15,
        rings=0.12,
        score="""
           A4 - - D5 - - - E5   | F#5 - - - - - D5 B4   |
           D5 - - - - E5 D5 B4  | A4 - - - - - . .      |
           B4 - - D5 - - - E5   | F#5 - - A5 - - - F#5  |
           E5 - - - - D5 B4 D5  | E5 - - - - - . .      |
           A4 - - D5 - - - E5   | F#5 - - - - - E5 F#5  |
           G5 - - - - F#5 E5 D5 | C#5 - - - A4 - . .    |
           B4 - - E5 - - G5 -   | B4 - - D5 - - G5 -    |
           E5 - - - D5 - E5 -   | E5 - - - A4 C#5 E5 A5""",
    ),
    Part(
        guitar,
        gain=0.42,
        pan=-0.5,
        rings=1.0,
        score="""
           D3 A3 D4 F#4 A3 D4 F#4 D4 | F#3 B3 D4 F#4 B3 D4 F#4 D4    |
           G3 B3 D4 G4 B3 D4 G4 D4   | D3 A3 D4 F#4 A3 D4 F#4 D4     |
           G3 B3 D4 G4 B3 D4 G4 D4   | D3 A3 D4 F#4 A3 D4 F#4 D4     |
           E3 B3 E4 G4 B3 E4 G4 E4   | A3 C#4 E4 A4 C#4 E4 A4 E4     |
           D3 A3 D4 F#4 A3 D4 F#4 D4 | F#3 B3 D4 F#4 B3 D4 F#4 D4    |
           G3 B3 D4 G4 B3 D4 G4 D4   | F#3 C#4 F#4 A4 C#4 F#4 A4 F#4 |
           E3 B3 E4 G4 B3 E4 G4 E4   | G3 B3 D4 G4 B3 D4 G4 D4       |
           A3 D4 E4 A4 D4 E4 A4 E4   | A3 C#4 E4 A4 C#4 E4 A4 E4""",
    ),
    Part(
        bass,
        gain=0.42,
        pan=0,
        rings=0.7,
        score="""
           D3 - - D3 - - A2 - | B2 - - B2 - - F#2 -   |
           G2 - - G2 - - D3 - | D3 - - D3 - - A2 -    |
           G2 - - G2 - - D3 - | D3 - - D3 - - A2 -    |
           E2 - - E2 - - B2 - | A2 - - A2 - - E2 -    |
           D3 - - D3 - - A2 - | B2 - - B2 - - F#2 -   |
           G2 - - G2 - - D3 - | F#2 - - F#2 - - C#3 - |
           E2 - - E2 - - B2 - | G2 - - G2 - - D3 -    |
           A2 - - A2 - - E2 - | A2 - - A2 - - E2 -""",
    ),
    Part(
        drum,
        gain=0.26,
        pan=0.3,
        rings=0.3,
        score="""
           D2 . . . . . . .  | . . . . . . . .   | D2 . . . . . . .   | . . . . . . . .       |
           D2 . . . . . . .  | . . . . . . . .   | D2 . . . . . . .   | . . . . . . . .       |
           D2 . . . D2 . . . | D2 . . . D2 . . . | D2 . . . D2 . . .  | D2 . . . D2 . . .     |
           D2 . . . D2 . . . | D2 . . . D2 . . . | A2 . . A2 . . A2 . | A2 . A2 . A2 A2 A2 A2""",
    ),
)

# The sun comes up, and everyone plays:
# G, A, F#m, Bm | G, A, D, D | G, A, F#m, Bm | Em, A, D, D.
DAWN_B = (
    Part(
        horn,
        gain=0.22,
        pan=0.15,
        rings=0.12,
        score="""
           B5 - - - - - A5 G5   | A5 - - - E5 - - -    |
           A5 - - - - - F#5 E5  | F#5 - - - D5 - - -   |
           D5 - - G5 - - B5 -   | A5 - - E5 - - G5 -   |
           F#5 - - - - - - -    | . . . . D5 E5 F#5 A5 |
           B5 - - - - - A5 B5   | C#6 - - - A5 - - -   |
           C#6 - - - - - B5 C#6 | D6 - - - B5 - F#5 -  |
           G5 - - B5 - - D6 -   | C#6 - - A5 - - C#6 - |
           D6 - - - - - - -     | - - - - . . . .""",
    ),
    Part(
        horn,
        gain=0.12,
        pan=-0.35,
        rings=0.12,
        score="""
           D5 - - - B4 - - - | C#5 - - - - - - -  | C#5 - - - A4 - - - | B4 - - - F#4 - - - |
           B4 - - - - - D5 - | C#5 - - - - - E5 - | D5 - - - A4 - - -  | F#4 - - - - - - -  |
           D5 - - - G5 - - - | E5 - - - C#5 - - - | F#5 - - - A5 - - - | F#5 - - - D5 - - - |
           E5 - - - G5 - - - | E5 - - - - - G5 -  | F#5 - - - - - - -  | - - - - . . . .""",
    ),
    Part(
        bell,
        gain=0.11,
        pan=0.65,
        rings=0.8,
        score="""
           . G5 B5 D6 . G5 B5 D6     | . A5 C#6 E6 . A5 C#6 E6 |
           . A5 C#6 F#6 . A5 C#6 F#6 | . B5 D6 F#6 . B5 D6 F#6 |
           . G5 B5 D6 . G5 B5 D6     | . A5 C#6 E6 . A5 C#6 E6 |
           . A5 D6 F#6 . A5 D6 F#6   | . A5 D6 F#6 . A5 D6 F#6 |
           . G5 B5 D6 . G5 B5 D6     | . A5 C#6 E6 . A5 C#6 E6 |
           . A5 C#6 F#6 . A5 C#6 F#6 | . B5 D6 F#6 . B5 D6 F#6 |
           . G5 B5 E6 . G5 B5 E6     | . A5 C#6 E6 . A5 C#6 E6 |
           . A5 D6 F#6 . A5 D6 F#6   | . A5 D6 F#6 . A5 D6 F#6""",
    ),
    Part(
        guitar,
        gain=0.3,
        pan=-0.5,
        rings=0.9,
        score="""
           G3+D4 . B3 D4+G4 . B3 D4+G4 B3        | A3+E4 . C#4 E4+A4 . C#4 E4+A4 C#4 |
           F#3+F#4 . C#4 F#4+A4 . C#4 F#4+A4 C#4 | F#3+D4 . B3 D4+F#4 . B3 D4+F#4 B3 |
           G3+D4 . B3 D4+G4 . B3 D4+G4 B3        | A3+E4 . C#4 E4+A4 . C#4 E4+A4 C#4 |
           D3+D4 . A3 D4+F#4 . A3 D4+F#4 A3      | D3+D4 . A3 D4+F#4 . A3 D4+F#4 A3  |
           G3+D4 . B3 D4+G4 . B3 D4+G4 B3        | A3+E4 . C#4 E4+A4 . C#4 E4+A4 C#4 |
           F#3+F#4 . C#4 F#4+A4 . C#4 F#4+A4 C#4 | F#3+D4 . B3 D4+F#4 . B3 D4+F#4 B3 |
           E3+E4 . B3 E4+G4 . B3 E4+G4 B3        | A3+E4 . C#4 E4+A4 . C#4 E4+A4 C#4 |
           D3+D4 . A3 D4+F#4 . A3 D4+F#4 A3      | D3+D4 . A3 D4+F#4 . A3 D4+F#4 A3""",
    ),
    Part(
        pad,
        gain=0.06,
        pan=0.4,
        rings=0.7,
        score="""
           B3+G4 - - - - - - -  | A3+E4 - - - - - - -  |
           A3+F#4 - - - - - - - | B3+F#4 - - - - - - - |
           B3+G4 - - - - - - -  | A3+E4 - - - - - - -  |
           A3+F#4 - - - - - - - | A3+F#4 - - - - - - - |
           B3+G4 - - - - - - -  | A3+E4 - - - - - - -  |
           A3+F#4 - - - - - - - | B3+F#4 - - - - - - - |
           G3+E4 - - - - - - -  | A3+E4 - - - - - - -  |
           A3+F#4 - - - - - - - | A3+F#4 - - - - - - -""",
    ),
    Part(
        bass,
        gain=0.42,
        pan=0,
        rings=0.6,
        score="""
           G2 - - G2 G2 - D3 -     | A2 - - A2 A2 - E2 -  |
           F#2 - - F#2 F#2 - C#3 - | B2 - - B2 B2 - F#2 - |
           G2 - - G2 G2 - D3 -     | A2 - - A2 A2 - E2 -  |
           D3 - - D3 D3 - A2 -     | D3 - - D3 D3 - A2 -  |
           G2 - - G2 G2 - D3 -     | A2 - - A2 A2 - E2 -  |
           F#2 - - F#2 F#2 - C#3 - | B2 - - B2 B2 - F#2 - |
           E2 - - E2 E2 - B2 -     | A2 - - A2 A2 - E2 -  |
           D3 - - D3 D3 - A2 -     | D3 - - D3 D3 - A2 -""",
    ),
    Part(
        drum,
        gain=0.26,
        pan=0.3,
        rings=0.3,
        score="""
           D2 . A2 . D2 D2 A2 . | D2 . A2 . D2 D2 A2 .  |
           D2 . A2 . D2 D2 A2 . | D2 . A2 . D2 D2 A2 .  |
           D2 . A2 . D2 D2 A2 . | D2 . A2 . D2 D2 A2 .  |
           D2 . A2 . D2 D2 A2 . | D2 . A2 . A2 A2 A2 A2 |
           D2 . A2 . D2 D2 A2 . | D2 . A2 . D2 D2 A2 .  |
           D2 . A2 . D2 D2 A2 . | D2 . A2 . D2 D2 A2 .  |
           D2 . A2 . D2 D2 A2 . | D2 . A2 . D2 D2 A2 .  |
           D2 . . D2 . . D2 .   | D2 . . . . . A2 A2""",
    ),
)

# The last stretch. The opening tune is pressed into 3 + 3 + 2, and climbs:
# D, Bm, G, A | Bm, G, Em, A.
CLIMAX_A = (
    Part(
        horn,
        gain=0.26,
        pan=0.15,
        rings=0.1,
        score="""
           A4 - - D5 - - E5 -  | F#5 - - D5 - - B4 -   |
           B4 - - D5 - - G5 -  | E5 - - - - - A4 C#5   |
           D5 - - F#5 - - B5 - | B5 - - A5 - - G5 -    |
           G5 - - A5 - - B5 -  | A5 - - - E5 F#5 G5 A5""",
    ),
    Part(
        marimba,
        gain=0.2,
        pan=0.55,
        rings=0.25,
        score="""
           D5 D4 F#4 D5 D4 A4 D5 A4 | D5 D4 F#4 D5 D4 B4 D5 B4  |
           D5 D4 G4 D5 D4 B4 D5 B4  | E5 E4 A4 E5 E4 C#5 E5 C#5 |
           D5 D4 F#4 D5 D4 B4 D5 B4 | D5 D4 G4 D5 D4 B4 D5 B4   |
           E5 E4 G4 E5 E4 B4 E5 B4  | E5 E4 A4 E5 E4 C#5 E5 C#5""",
    ),
    Part(
        guitar,
        gain=0.26,
        pan=-0.5,
        rings=0.6,
        score="""
           D4+F#4+A4 . . D4+F#4+A4 . . D4+F#4+A4 . | D4+F#4+B4 . . D4+F#4+B4 . . D4+F#4+B4 . |
           D4+G4+B4 . . D4+G4+B4 . . D4+G4+B4 .    | E4+A4+C#5 . . E4+A4+C#5 . . E4+A4+C#5 . |
           D4+F#4+B4 . . D4+F#4+B4 . . D4+F#4+B4 . | D4+G4+B4 . . D4+G4+B4 . . D4+G4+B4 .    |
           E4+G4+B4 . . E4+G4+B4 . . E4+G4+B4 .    | E4+A4+C#5 . . E4+A4+C#5 . . E4+A4+C#5 .""",
    ),
    Part(
        bass,
        gain=0.4,
        pan=0,
        rings=0.3,
        score="""
           D3 D2 D2 D3 D2 D2 D3 D2 | B2 B1 B1 B2 B1 B1 B2 B1 |
           G3 G2 G2 G3 G2 G2 G3 G2 | A3 A2 A2 A3 A2 A2 A3 A2 |
           B2 B1 B1 B2 B1 B1 B2 B1 | G3 G2 G2 G3 G2 G2 G3 G2 |
           E3 E2 E2 E3 E2 E2 E3 E2 | A3 A2 A2 A3 A2 A2 A3 A2""",
    ),
    Part(
        drum,
        gain=0.3,
        pan=0.2,
        rings=0.2,
        score="""
           D2 . A2 D2 . A2 D2 A2   | D2 . A2 D2 . A2 D2 A2   |
           D2 . A2 D2 . A2 D2 A2   | D2 . A2 D2 . A2 A2 A2   |
           D2 . A2 D2 . A2 D2 A2   | D2 . A2 D2 . A2 D2 A2   |
           D2 A2 A2 D2 A2 A2 D2 A2 | A2 A2 A2 A2 A2 A2 A2 A2""",
    ),
)

# A second horn and bells join in.
CLIMAX_B = (
    *CLIMAX_A,
    Part(
        horn,
        gain=0.15,
        pan=-0.35,
        rings=0.1,
        score="""
           F#4 - - A4 - - A4 - | D5 - - B4 - - F#4 -   |
           G4 - - B4 - - D5 -  | C#5 - - - - - E4 A4   |
           B4 - - D5 - - F#5 - | G5 - - F#5 - - D5 -   |
           E5 - - F#5 - - G5 - | E5 - - - C#5 D5 E5 E5""",
    ),
    Part(
        bell,
        gain=0.12,
        pan=0.65,
        rings=0.8,
        score="""
           D6 . . A5 . . D6 .   | F#6 . . D6 . . B5 . |
           G6 . . D6 . . B5 .   | E6 . . C#6 . . E6 . |
           F#6 . . D6 . . F#6 . | G6 . . D6 . . G6 .  |
           G6 . . E6 . . G6 .   | A6 . . E6 . . A6 .""",
    ),
)

# The sunrise again, over the running marimba.
CLIMAX_C = (
    *DAWN_B,
    Part(
        marimba,
        gain=0.2,
        pan=0.55,
        rings=0.25,
        score="""
           D5 D4 G4 D5 D4 B4 D5 B4        | E5 E4 A4 E5 E4 C#5 E5 C#5 |
           F#5 F#4 A4 F#5 F#4 C#5 F#5 C#5 | D5 D4 F#4 D5 D4 B4 D5 B4  |
           D5 D4 G4 D5 D4 B4 D5 B4        | E5 E4 A4 E5 E4 C#5 E5 C#5 |
           D5 D4 F#4 D5 D4 A4 D5 A4       | D5 D4 F#4 D5 D4 A4 D5 A4  |
           D5 D4 G4 D5 D4 B4 D5 B4        | E5 E4 A4 E5 E4 C#5 E5 C#5 |
           F#5 F#4 A4 F#5 F#4 C#5 F#5 C#5 | D5 D4 F#4 D5 D4 B4 D5 B4  |
           E5 E4 G4 E5 E4 B4 E5 B4        | E5 E4 A4 E5 E4 C#5 E5 C#5 |
           D5 D4 F#4 D5 D4 A4 D5 A4       | D5 D4 F#4 D5 D4 A4 D5 A4""",
    ),
)

# The close. Its cadence comes home as "The End" appears: D, G, A | D, D.
CLOSE_A = (
    Part(
        horn,
        gain=0.24,
        pan=0.15,
        rings=0.15,
        score="""
           A4 - - D5 - - E5 F#5 | G5 - - - B5 - - - | A5 - - - B5 - C#6 - |
           D6 - - - - - - -     | - - - - . . . .""",
    ),
    Part(
        horn,
        gain=0.15,
        pan=-0.35,
        rings=0.15,
        score="""
           F#4 - - A4 - - - D5  | D5 - - - G5 - - - | D5 - - - E5 - G5 - |
           D5+F#5 - - - - - - - | - - - - . . . .""",
    ),
    Part(
        guitar,
        gain=0.36,
        pan=-0.5,
        rings=1.2,
        score="""
           D3 A3 D4 F#4 A3 D4 F#4 D4 | G3 B3 D4 G4 E3 B3 E4 G4    |
           A3 D4 E4 A4 A3 C#4 E4 G4  | D3+A3+D4+F#4 - - - - - - - |
           . . . . . . . .""",
    ),
    Part(
        bell,
        gain=0.12,
        pan=0.65,
        rings=1.5,
        score="""
           . . . . . . . .         | . . . . . . . .   | . . . . . . . . |
           D5 F#5 A5 D6 F#6 A6 . . | D6 . . . A5 . . .""",
    ),
    Part(
        bass,
        gain=0.42,
        pan=0,
        rings=0.8,
        score="""
           D3 - - - - - F#2 -  | G2 - - - E2 - - - | A2 - - - A2 - - - |
           D2+D3 - - - - - - - | - - - - . . . .""",
    ),
    Part(
        drum,
        gain=0.26,
        pan=0.3,
        rings=0.4,
        score="""
           D2 . . . . . . . | D2 . . . D2 . . . | A2 . A2 . A2 A2 A2 A2 |
           D2 - - - . . . . | . . . . . . . .""",
    ),
)

# Then the whistle of the first level says goodbye, by the fire: D, G, Gm, D.
CLOSE_B = (
    Part(
        whistle,
        gain=0.15,
        pan=0.2,
        rings=0.3,
        score="""
           A4 - - D5 - - - E5 | F#5 - - - - - D5 B4 | A#4 - - - - - E5 - |
           D5 - - - - - - -   | - - - - . . . .""",
    ),
    Part(
        guitar,
        gain=0.3,
        pan=-0.4,
        rings=2.2,
        score="""
           D3 . A3 . D4 . F#4 .       | G3 . B3 . D4 . . . | G3 . A#3 . D4 . . . |
           D3+A3+D4+F#4 - - - - - - - | - - - - - - - -""",
    ),
    Part(
        bass,
        gain=0.25,
        pan=0,
        rings=1.5,
        score="""
           D3 - - - - - - - | G2 - - - - - - - | G2 - - - - - - - |
           D2 - - - - - - - | - - - - - - - -""",
    ),
)

TUNES = {
    "canyon": Tune(eighth=0.375, reverb=1.6, wet=0.45, sections=(CANYON_A, CANYON_B)),
    "cave": Tune(eighth=0.42, reverb=3.2, wet=0.7, sections=(CAVE_A, CAVE_B)),
    "peak": Tune(eighth=0.56, reverb=3.8, wet=0.6, sections=(PEAK_A, PEAK_B)),
    "dawn": Tune(eighth=0.25, reverb=2.0, wet=0.45, sections=(DAWN_A, DAWN_B)),
    "climax": Tune(
        eighth=0.19,
        reverb=1.5,
        wet=0.35,
        sections=(CLIMAX_A, CLIMAX_B, CLIMAX_C, CLIMAX_B),
        loudness=-23.5,
    ),
}
CLOSE = Tune(eighth=0.27, reverb=2.4, wet=0.5, sections=(CLOSE_A, CLOSE_B), loudness=-27)
