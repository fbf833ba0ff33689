# Descriptions that between them use every key. Each starts at a line of three dashes, with its name.
--- # exact-paths
version: 1
title: One exact path
about: A stack, a queue or a recursion decides.
stack: 16MiB
input: {header: ["{size}"], comment: "//"}
cells: {"#": wall, ".": open, S: start, G: goal}
directions: [down, left, up, right]
accept: stack
code: {class: Maze, function: search_from, program: main}
output:
  solved: ["From {start_row},{start_column} to {goal_row},{goal_column}: {positions} (100%)", "{steps+1} cells"]
  unsolved: ["No \"way\" in {rows}x{columns}??!"]
  position: "{{{row}\\{column}}}"
  between_positions: " -> "
  backwards: true
  status: {unsolved: 3}
--- # keys-and-breaks
input: {header: ["{rows-1}-{columns}"], from: file}
cells: {"#": wall, ".": open, "@": start, $: goal, a..c: {key: own}, A..C: {door: own}}
keys: all-needed
breaks: 1
directions: [up, right, down, left]
code: {function: path}
output:
  solved: ["{moves}", "{cost}"]
  unsolved: ["-1"]
  moves: {up: north, right: east, down: south, left: west}
  between_moves: "\n"
--- # last-key-in-corners
cells: {X: trap, "'": open, k: {key: gold}, l: {key: tin}, K: {door: gold}, L: {door: tin}}
keys: last
start: top-left
goal: bottom-right
accept: any-path
code: {class: Rules}
output: {solved: ["{grid}"], unsolved: ["{grid}", "stuck"], mark: '"'}
--- # king-with-costs
input: {header: ["{rows} {columns}"], separator: ", "}
cells: {"-1": wall, 0..12: {cost: own}, S: start, G: {is: goal, cost: 5}}
moves: king
cut_corners: false
wrap: true
costs: {pay: every-cell, step: 2, diagonal: 3}
code: {class: Main, function: directions}
output:
  solved: ["{cost}", "{grid}"]
  separator: "\t"
  mark: {up: ↑, right: →, down: ↓, left: ←, up-right: ↗, down-right: ↘, down-left: ↙, up-left: ↖, goal: 🏁}
  mark_over: [start, goal]
  malformed: ["bad"]
--- # unicode-slides
cells: {█: wall, " ": open, ☺: start, ★: goal, k: {key: one}, D: {door: one}}
moves: slide
slide_past_goal: true
directions: [left, right, up, down]
accept: recursion
code: {class: Path, function: first_path}
output: {solved: ["{steps}", "{grid}"], mark: ·, cells: {█: "#"}}
--- # slides-round-the-edges
input: {many: {between: [""]}}
cells: {"#": wall, ".": open, S: start, G: goal}
moves: slide
wrap: true
code: {function: search}
output:
  solved: ["Maze {number}:", "{grid}", "{moves}"]
  unsolved: ["Maze {number}: none"]
  between: ["", "=="]
  mark: +
  moves: {up: U, right: R, down: D, left: L}
  between_moves: " "
  backwards: true
--- # portals-and-jumps
input: {arguments: "{start_row} {start_column} {goal_row},{goal_column}", from: file, count_from: 1}
cells: {"#": wall, ".": open, "0": {jump: 0}, 2..3: {jump: own}, P: portal, a: {portal: one}, b: {portal: one}}
directions: [right, down, left, up]
output: {solved: ["{grid}"], mark: "^"}
--- # portals-by-choice
input: {header: ["{rows} {columns}"], many: {before: ["{mazes} mazes"], between: ["--"]}}
cells: {"#": wall, ".": open, "~": {cost: 4}, S: {is: start, facing: up}, G: goal, 1..2: portal}
portals: by-choice
directions: [portal, up, down, left, right]
costs: {portal: 3, turn: 2, pay: leaving}
output:
  solved: ["{positions}", "cost {cost}"]
  position: "{step}: at {index}, go {next_move}"
  last_position: "{step}: at {index}, stop"
  moves: {up: U, right: R, down: D, left: L, portal: P}
  count_from: 1
--- # stairs
input:
  header: ["{comments}", "Levels {levels}", ["Size {rows} {columns}", "Extent {columns} by {rows}"]]
  level_header: ["Level {level}"]
  level_footer: ["end"]
  footer: ["{start_level} {start_row} {start_column}", "{goal_level} {goal_row} {goal_column}"]
  comment: "#"
cells: {"#": wall, ".": open, u: {stairs: next}, d: {stairs: previous}, b: {stairs: both}, ">": {leave: [east]}}
output:
  solved: ["{levels} levels, to {goal_level}", "{grid}", "{positions}"]
  first_position: ""
  mark: "*"
  level_header: ["Floor {level+1}"]
  level_footer: [""]
  malformed: {header: [header], cell: [cell], shape: [shape], start: [start], goal: [goal, again]}
  status: {malformed: 84}
--- # king-from-the-edges
cells: {"#": wall, ".": open, "*": goal, T: {leave: [left, right]}, S: {leave: straight}, "2": {jump: 2}, "5": {cost: 5}, P: portal}
start: edges
moves: king
breaks: 1
output: {solved: ["{cost}", "{positions}", "{grid}"], mark: o}
--- # only-down-and-right
input: {header: ["{rows} {columns}"], walls: {bits: {up: 1, right: 2, down: 4, left: 8}}}
cells: {".": open}
start: edges
goal: bottom-right
directions: [down, right]
output:
  solved: ["{moves}", "{grid}"]
  mark: "*"
  separator: " "
  moves: {up: U, right: R, down: D, left: L}
--- # open-bits
input:
  header: ["{size}", "{start_row} {start_column}"]
  separator: " "
  walls: {open_bits: {up: 8, right: 1, down: 2, left: 4}}
cells: {".": open}
goal: bottom-right
moves: slide
output:
  solved: ["{grid}"]
  mark: x
  separator: ""
  malformed: {cell: [cell], start: [start], header: [header]}
--- # drawn-walls
input: {walls: {drawn: ["+---+", "|   |"]}}
cells: {" ": open, S: start, E: goal}
mazes: {goals: several, loops: false}
output:
  solved: ["{grid}"]
  mark: .
  malformed: {cell: [cell], shape: [shape], start: [start], goal: [goal]}
--- # drawn-levels
input: {header: ["{levels} {rows} {columns}"], level_footer: ["="], walls: {drawn: ["+-+", "| |"]}, many: true}
cells: {" ": open, S: start, E: goal}
mazes: {levels: [1, 3]}
output: {solved: ["{grid}"], unsolved: ["none"], mark: "*"}
--- # listed-walls
input: {header: ["ROWS {rows} COLS {columns}"], walls: {list: "WALL {index} {other_index}"}}
cells: {".": open}
start: top-left
goal: bottom-right
directions: [up, left, down, right]
accept: queue
output:
  solved: ["PATH", "{positions}"]
  position: "{index}"
  malformed: {position: [position], header: [header]}
--- # grid-and-listed-walls
input:
  header: ["{rows} {columns} {count}"]
  walls: {list: "{row} {column} | {other_row} {other_column}"}
  many: {after: ["END"]}
cells: {".": open, S: start, G: goal, "3": {cost: 3}}
output: {solved: ["yes"], unsolved: ["no"]}
--- # listed-cells
input:
  header: ["{levels} {size}"]
  list: "({level},{row},{column},{cell})"
  unlisted: floor
  footer: ["done"]
cells: {floor: open, rock: wall, me: start, exit: goal}
mazes: {goals: one, rows: [2, 20], columns: [2, 20]}
output:
  position: ["{move} to {level}/{row}/{column}", "{move} {level} {row} {column}"]
  moves: {up: n, right: e, down: s, left: w, next-level: u, previous-level: d}
  unsolved: ["no"]
  malformed: {position: [position], start: [start], goal: [goal]}
--- # tiles-with-ends
input: {header: ["{tiles}", "{tile}={cost}", "{rows} {columns}"]}
cells: {g: {cost: 1}, f: {cost: 0}, m: {cost: 9}, "#": wall, S: start, G: {is: goal, cost: 2}}
mazes: {border: true, solvable: true}
output: {solved: ["{cost-1}"], unsolved: ["none"], malformed: []}
--- # corners-with-breaks
input: {header: ["{rows} {columns}"]}
cells: {"1": wall, " ": open, L: {leave: [left, back]}}
start: top-left
goal: bottom-right
facing: down
breaks: 2
output: {solved: ["{steps}"], unsolved: ["-1"]}
--- # pipes
input: {header: ["{levels}", "{size}"], comment: "//"}
cells: {"#": wall, ".": open, S: start, C: goal, 0..8: {pipe: own}, "9": {pipe: 0, leave: [north, south]}}
directions: [up, right, down, left]
accept: queue
output:
  solved: ["{maze}", "{grid}"]
  unsolved: ["No way out of {reached} cells."]
  level_header: ["// level {level}"]
  mark: {up: n, right: e, down: s, left: w, portal: p}
--- # exits
input: {last_newline: false}
cells: {"#": wall, ".": open, "~": {cost: 3}, "@": start}
goal: edges
output:
  solved: ["{input}", "{positions}", "Out at {goal_row},{goal_column} for {cost}"]
  unsolved: ["{input}", "Stuck in {reached}"]
--- # open-corners
cells: {"1": wall, "0": open}
start: top-left
goal: bottom-right
breaks: 1
output: {solved: ["{steps+1}"], unsolved: ["-1"]}
mazes: {open_corners: true}
