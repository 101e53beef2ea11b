"""What `hangtime check` finds out: a route, the timing window of each leap, and the gems in reach.

search.py finds a route. survey.py cuts it into leaps from one footing.py to the next. For each
crossing.py, windows.py tries the usual ways (plans.py), and counts the ticks on which each press or
release may come. Where there is no route, shortfall.py finds what is missing. report.py puts
these together, and findings.py is what the command calls.
"""
