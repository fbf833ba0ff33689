# After the recursive maze of CMU's 15-111.
title: The recursive maze
input:
  header:
    - "Rows: {rows}"
    - ["Columns: {columns}", "Cols: {columns}"]
    - "Start: ({start_row},{start_column})"
    - "Finish: ({goal_row},{goal_column})"
  list: "({row},{column})"
cells:
  ".": open
  "#": wall
output:
  position: ["({row}, {column})", "({row},{column})"]
