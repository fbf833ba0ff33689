input: {header: ["{levels} {rows} {columns}"], level_header: ["// level {level}"]}
cells: {" ": open, "#": wall, S: start, G: goal, u: {stairs: next}, d: {stairs: previous}}
output: {solved: ["{grid}"], mark: "+", unsolved: ["no way"]}
