input: {header: ["{levels}", "{size}"]}
cells: {"#": wall, ".": open, S: start, C: goal, 0..9: {pipe: own}}
directions: [up, right, down, left]
accept: stack
output:
  position: "({level},{row},{column},{next_move})"
  moves: {up: n, right: e, down: s, left: w, portal: p}
  unsolved: ["No way out of {reached} cells."]
