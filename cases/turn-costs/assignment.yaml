# After day 16 of Advent of Code 2024.
title: Turning is dear
cells:
  "#": wall
  ".": open
  S: start
  E: goal
facing: right
costs: {turn: 1000}
output:
  solved: ["{cost}"]
mazes:
  border: true
  solvable: true
  rows: [3, 141]
  columns: [3, 141]
