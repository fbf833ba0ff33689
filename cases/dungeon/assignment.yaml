# After problem 532 of the UVa Online Judge.
title: A dungeon of many levels
input:
  header: ["{levels} {rows} {columns}"]
  level_footer: [""]
  many: {after: ["0 0 0"]}
cells:
  "#": wall
  ".": open
  S: start
  E: goal
output:
  solved: ["Escaped in {cost} minute(s)."]
  unsolved: ["Trapped!"]
mazes:
  levels: [1, 30]
  rows: [1, 30]
  columns: [1, 30]
