input: {header: ["{rows} {columns}"], comment: "//", from: file}
cells: {".": open, "#": wall, S: start, G: goal}
accept: stack
directions: [up, right, down, left]
output:
  solved: ["{grid}"]
  mark: {up: "^", right: ">", down: v, left: "<"}
  unsolved: ["none"]
  malformed: {header: [bad size], cell: [bad cell], start: [bad start]}
  status: {unsolved: 1, malformed: 84}
code: {program: hunt, class: Hunter, function: search}
