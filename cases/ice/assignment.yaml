# After the sliding puzzle of Westminster's 5SENG003W.
title: Sliding on ice
input:
  from: file
cells:
  ".": open
  "0": wall
  S: start
  F: goal
moves: slide
output:
  solved: ["{positions}", "{steps+2}. Done!"]
  first_position: "{step}. Start at ({column},{row})"
  position: "{step}. Move {move} to ({column},{row})"
  moves: {up: up, right: right, down: down, left: left}
  count_from: 1
