input:
  header: ["{rows} {columns}"]
  comment: "//"
  many: {before: ["{mazes}"], between: [""]}
cells: {"#": wall, " ": open, S: start, G: goal, 2..4: {cost: own}, a: {key: red}, A: {door: red}, P: portal}
moves: king
portals: by-choice
accept: any-path
output:
  solved: ["Maze {number}: {cost}", "{grid}"]
  unsolved: ["none"]
  mark: o
