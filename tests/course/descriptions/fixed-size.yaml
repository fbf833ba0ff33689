input: {separator: ","}
cells: {"0": open, "1": wall}
start: top-left
goal: bottom-right
output: {between_positions: " -> ", unsolved: ["-1"]}
mazes: {rows: 5, columns: 5}
