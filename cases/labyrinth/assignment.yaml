# After problem 1193 of the CSES problem set.
title: Labyrinth
input:
  header: ["{rows} {columns}"]
cells:
  "#": wall
  ".": open
  A: start
  B: goal
output:
  solved: ["YES", "{cost}", "{moves}"]
  unsolved: ["NO"]
  moves: {up: U, right: R, down: D, left: L}
mazes:
  rows: [1, 1000]
  columns: [1, 1000]
