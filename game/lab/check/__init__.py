"""What `hangtime check` finds out: a route to the goal, and how hard each leap on it is.

The words of this package:

    route    inputs that take the player from the start to the goal
    footing  a stretch of floor that the player can walk from end to end
    gap      what lies between two footings: a pit, or a step up or down
    leap     getting across a gap, by any moves
    plan     the actions (timed button presses and releases) for one leap
    window   how many ticks work for the action of a plan that needs the most exact timing

How it works, with report.py in charge:

1. search.py plays the real game at random until it has a route.
2. played.py cuts that route into leaps, at each footing on which the player stood.
3. The search leaps wildly, so survey.py looks for easier leaps between the same footings, also by
   way of other footings nearby.
4. For each gap, windows.py tries the plans that a person would try (plans.py). It moves each
   action of a plan earlier and later until the leap fails, which gives the window.
5. If there is no route, shortfall.py finds the gap that stopped the search, and what it needs.
"""
