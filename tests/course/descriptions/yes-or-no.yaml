input:
  header: ["{rows} {columns}"]
  footer: ["{start_row} {start_column} {goal_row} {goal_column}"]
  count_from: 1
  many: {before: ["{mazes}"]}
cells: {".": open, "#": wall}
output: {solved: ["Case {number}: YES"], unsolved: ["Case {number}: NO"]}
