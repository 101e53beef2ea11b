"""What `hangtime check` finds out: a route, the timing window of each leap, and the gems in reach.

search.py finds a route, and passages.py cuts it at each footing.py. survey.py looks for the easiest
way from one to the next. For each crossing.py on it, windows.py tries the usual ways (plans.py),
and counts the ticks on which each press or release may come. Where there is no route, shortfall.py
finds what is missing. report.py puts these together, and is what the command calls.
"""
