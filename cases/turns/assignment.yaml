# After the maze with no walls of Yale's CPSC 427.
title: The maze with no walls
start: edges
cells:
  S: {leave: [straight]}
  L: {leave: [left]}
  R: {leave: [right]}
  U: {leave: [back]}
  "?": open
  X: trap
  "*": goal
stack: 8MiB
