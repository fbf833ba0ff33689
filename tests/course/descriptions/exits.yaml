cells: {"#": wall, " ": open, "@": start}
goal: edges
output: {solved: ["{maze}", "", "{grid}"], mark: "*", unsolved: ["Stuck."]}
