input: {walls: {drawn: ["+--+", "|  |"]}}
cells: {" ": open}
start: top-left
goal: bottom-right
accept: recursion
directions: [right, down, left, up]
mazes: {loops: false, solvable: true}
