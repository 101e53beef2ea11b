"""From a Tiled .tmx file to a level for the rules and plain data for drawing.

file -> mend -> pytmx -> parse -> Map -> build -> Stage (Level + Map)
"""
