input:
  header: ["{size}", "{start_row} {start_column}"]
  walls: {drawn: ["+--+", "|  |"]}
cells: {" ": open}
goal: bottom-right
directions: [up, right, down, left]
accept: stack
output:
  position: "{index}"
  between_positions: " -> "
  backwards: true
  malformed: {shape: ["bad"]}
  status: {malformed: 84}
