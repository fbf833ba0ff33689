# After the solver of Epitech's project Dante.
title: From corner to corner
input:
  from: file
  last_newline: false
cells:
  X: wall
  "*": open
start: top-left
goal: bottom-right
accept: any-path
output:
  solved: ["{grid}"]
  mark: o
  unsolved: ["no solution found"]
