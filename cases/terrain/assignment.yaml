# After the path finding project of Notre Dame's CSE 30331.
title: The cheapest way across
input:
  header: ["{tiles}", "{tile} {cost}", "{rows} {columns}"]
  separator: " "
  footer: ["{start_row} {start_column}", "{goal_row} {goal_column}"]
# A maze names its own tiles and their costs. These are the ones that generated mazes have.
cells:
  g: {cost: 1}
  G: {cost: 2}
  f: {cost: 3}
  h: {cost: 4}
  r: {cost: 5}
  m: {cost: 7}
costs: {pay: leaving}
output:
  solved: ["{cost}", "{positions}"]
  position: "{row} {column}"
