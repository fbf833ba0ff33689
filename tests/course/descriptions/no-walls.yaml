input: {separator: " "}
cells: {1..9: {cost: own}}
start: top-left
goal: bottom-right
directions: [down, right]
costs: {pay: every-cell}
output: {solved: ["{cost}"]}
