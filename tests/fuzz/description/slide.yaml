start: edges
moves: slide
cells: {X: trap, ".": open, L: {leave: [left, back]}, "*": goal}
output:
  solved: ["{moves}", "{positions}", "{steps+1} stops"]
  position: "{step}. {row},{column}"
  moves: {up: U, right: R, down: D, left: L}
  count_from: 1
mazes: {goals: several, rows: [2, 9]}
