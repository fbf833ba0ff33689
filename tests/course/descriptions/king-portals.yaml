cells: {".": open, "#": wall, S: start, G: goal, a..b: portal}
moves: king
wrap: true
accept: any-path
mazes: {goals: several}
