cells: {".": open, "#": wall, S: start, G: goal, ">": {leave: [east]}, "<": {leave: [west]}, "^": {leave: [north]}, v: {leave: [south]}}
accept: any-path
output: {solved: ["{moves}"], unsolved: [stuck], moves: {up: N, right: E, down: S, left: W}}
