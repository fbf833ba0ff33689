# After the maze search of USC's CSCI 103.
title: Redraw the maze with its path
input:
  header: ["{rows} {columns}"]
cells:
  ".": open
  "#": wall
  S: start
  F: goal
output:
  solved: ["{rows} {columns}", "{grid}"]
  mark: "*"
  unsolved: ["No path could be found!"]
  malformed: ["Invalid maze."]
mazes:
  goals: one
