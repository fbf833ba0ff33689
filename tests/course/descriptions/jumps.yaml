input: {header: ["{size}"], separator: " "}
cells: {0..4: {jump: own}}
start: top-left
goal: bottom-right
output: {solved: ["{steps}"], unsolved: [IMPOSSIBLE]}
