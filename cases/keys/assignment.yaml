# After the contest problem Key Task, from the CTU Open of 2007.
title: Keys and doors
input:
  header: ["{rows} {columns}"]
  footer: [""]
  many: {after: ["0 0"]}
cells:
  "#": wall
  ".": open
  "*": start
  X: goal
  b: {key: blue}
  y: {key: yellow}
  r: {key: red}
  g: {key: green}
  B: {door: blue}
  Y: {door: yellow}
  R: {door: red}
  G: {door: green}
output:
  solved: ["Escape possible in {cost} steps."]
  unsolved: ["The poor student is trapped!"]
mazes:
  goals: any
  rows: [1, 100]
  columns: [1, 100]
