"""Writes a model-written class for `turns`: each submission differs in containers, includes, layout and flags."""

import random
from pathlib import Path
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Table(NamedTuple):
    """A way to keep each state's parent."""

    headers: list[str]
    declaration: str
    entry: str
    is_unseen: str


TABLES = [
    Table(["map", "tuple"], "std::map<std::tuple<int, int, int>, State> parent;",
          "parent[std::make_tuple({0}.row, {0}.col, {0}.dir)]",
          "parent.count(std::make_tuple({0}.row, {0}.col, {0}.dir)) == 0"),
    Table(["map", "utility"], "std::map<std::pair<std::pair<int, int>, int>, State> parent;",
          "parent[{{{{{0}.row, {0}.col}}, {0}.dir}}]", "parent.find({{{{{0}.row, {0}.col}}, {0}.dir}}) == parent.end()"),
    Table(["unordered_map"], "std::unordered_map<int, State> parent;",
          "parent[({0}.row * width + {0}.col) * 4 + {0}.dir]",
          "parent.count(({0}.row * width + {0}.col) * 4 + {0}.dir) == 0"),
    Table([], "std::vector<State> parent(height * width * 4, State{0, 0, -1});",
          "parent[({0}.row * width + {0}.col) * 4 + {0}.dir]", "parent[({0}.row * width + {0}.col) * 4 + {0}.dir].dir < 0"),
    Table([], "std::vector<std::vector<std::vector<State>>> parent(\n        height, "
              "std::vector<std::vector<State>>(width, std::vector<State>(4, State{0, 0, -1})));",
          "parent[{0}.row][{0}.col][{0}.dir]", "parent[{0}.row][{0}.col][{0}.dir].dir < 0"),
]
QUEUES = [("queue", "push", "pop"), ("queue", "push", "pop"), ("deque", "push_back", "pop_front"),
          ("list", "push_back", "pop_front")]
SPARE_HEADERS = {"iostream": 0.55, "algorithm": 0.3, "utility": 0.3, "iterator": 0.15, "set": 0.15, "stack": 0.1,
                 "array": 0.1, "unordered_set": 0.1, "functional": 0.05, "memory": 0.05, "cstdlib": 0.1, "stdio.h": 0.05}
MISTAKES = {"left-for-right": ("{(dir + 3) % 4};", "{(dir + 1) % 4};"),
            "no-way-back": ("{0, 1, 2, 3}", "{dir, (dir + 1) % 4, (dir + 3) % 4}"),
            "U-as-a-trap": ("{(dir + 2) % 4};", "{};"),
            "path-backwards": ("std::reverse(path.begin(), path.end());", ""),
            "no-bottom-entry": ("State{height, c, 0}", "State{-1, c, 2}")}
FAULTS = MISTAKES | {"copies-the-queue": ("open.POP();", "auto rest = open; rest.POP(); open = rest;")}
MAKEFILES = [
    "CXXFLAGS = {flags}\n\nMaze: main.o maze.o\n\t$(CXX) $(CXXFLAGS) -o $@ $^\n\nmain.o maze.o: maze.hpp\n",
    "CC = g++\nCFLAGS = {flags}\n\nall: Maze\n\nMaze: main.o maze.o\n\t$(CC) $(CFLAGS) -o Maze main.o maze.o\n\n"
    "%.o: %.cpp maze.hpp\n\t$(CC) $(CFLAGS) -c $<\n",
    "Maze: main.cpp maze.cpp maze.hpp\n\tg++ {flags} main.cpp maze.cpp -o Maze\n",
]
ONE_UNIT_MAKEFILE = "Maze: main.cpp maze.cpp maze.hpp\n\tg++ {flags} -o Maze main.cpp\n"

DECLARATIONS = """
namespace cs427_527 {
class Maze {
public:
    Maze(const std::vector<std::string>& rows);
    std::vector<std::string> shortestPath() const;

private:
    struct State { int row; int col; int dir; };
    bool inside(const State& s) const;
    std::vector<int> exits(const State& s) const;
    std::vector<std::string> NAME;
    int height;
    int width;
};
}
"""
DEFINITIONS = """
namespace cs427_527 {
Maze::Maze(const std::vector<std::string>& rows) : NAME(rows), height(rows.size()), width(rows[0].size()) {}

bool Maze::inside(const State& s) const { return s.row >= 0 && s.row < height && s.col >= 0 && s.col < width; }

std::vector<int> Maze::exits(const State& s) const {
    int dir = s.dir;
    switch (inside(s) ? NAME[s.row][s.col] : 'S') {
        case 'S': return {dir};
        case 'L': return {(dir + 3) % 4};
        case 'R': return {(1 + dir) % 4};
        case 'U': return {(dir + 2) % 4};
        case '?': return {0, 1, 2, 3};
        default: return {};
    }
}

std::vector<std::string> Maze::shortestPath() const {
    const std::vector<int> down = {-1, 0, 1, 0}, across = {0, 1, 0, -1};
    TABLE
    std::QUEUE<State> open;
    for (int r = 0; r < height; r++) { open.PUSH(State{r, -1, 1}); open.PUSH(State{r, width, 3}); }
    for (int c = 0; c < width; c++) { open.PUSH(State{-1, c, 2}); open.PUSH(State{height, c, 0}); }
    std::vector<std::string> path;
    while (!open.empty()) {
        State at = open.front();
        open.POP();
        if (inside(at) && NAME[at.row][at.col] == '*') {
            for (;; at = PARENT_OF_AT) {
                PRINT
                if (!inside(at)) break;
            }
            std::reverse(path.begin(), path.end());
            break;
        }
        for (int dir : exits(at)) {
            State next{at.row + down[dir], at.col + across[dir], dir};
            if (inside(next) && IS_UNSEEN) { PARENT_OF_NEXT = at; open.PUSH(next); }
        }
    }
    return path;
}
}
"""
PRINTERS: list[tuple[list[str], str]] = [
    ([], 'path.push_back("(" + std::to_string(at.row) + ", " + std::to_string(at.col) + ")");'),
    (["sstream"], 'std::ostringstream out; out << "(" << at.row << ", " << at.col << ")"; path.push_back(out.str());'),
]


def weighted(rng: random.Random, shares: dict[T, int]) -> T:
    return rng.choices(list(shares), list(shares.values()))[0]


def includes(rng: random.Random, headers: list[str]) -> str:
    return "".join(f"#include <{name}>\n" for name in rng.sample(sorted(set(headers)), len(set(headers))))


def flags(rng: random.Random) -> str:
    return " ".join([weighted(rng, {"-Wall -pedantic": 8, "-Wall": 1, "-Wall -Wextra -pedantic": 1}),
                     weighted(rng, {"-std=c++17": 17, "-std=c++14": 1, "-std=c++1z": 1, "-std=c++20": 1}),
                     weighted(rng, {"-g": 13, "-g3": 3, "": 2, "-O2": 2})])


def submission(rng: random.Random, number: int, fault: str = "") -> dict[str, str]:
    table, (queue, push, pop), (print_headers, printer) = rng.choice(TABLES), rng.choice(QUEUES), rng.choice(PRINTERS)
    if number % 3 == 2:
        fault = rng.choice(list(MISTAKES))
    body = DEFINITIONS.replace(*FAULTS[fault]) if fault else DEFINITIONS
    name = f"{rng.choice(['grid', 'board', 'cells'])}{number}"
    for word, text in {"NAME": name, "TABLE": table.declaration, "QUEUE": queue, "PUSH": push, "POP": pop,
                       "PRINT": printer, "PARENT_OF_AT": table.entry.format("at"), "IS_UNSEEN": table.is_unseen.format("next"),
                       "PARENT_OF_NEXT": table.entry.format("next")}.items():
        body = body.replace(word, text)

    wanted = ["algorithm", queue, *table.headers, *print_headers]
    wanted += [header for header, share in SPARE_HEADERS.items() if rng.random() < share]
    share_in_header = rng.choice([0.0, 0.5, 1.0])
    in_header = ["string", "vector", *(header for header in wanted if rng.random() < share_in_header)]
    in_source = includes(rng, [header for header in wanted if header not in in_header or rng.random() < 0.3])
    header = includes(rng, in_header) + DECLARATIONS.replace("NAME", name)
    if rng.random() < 0.5:
        header, top, makefile = header + '#include "maze.cpp"\n', in_source, ONE_UNIT_MAKEFILE
    else:
        top = rng.choice([in_source + '#include "maze.hpp"\n', '#include "maze.hpp"\n' + in_source])
        makefile = rng.choice(MAKEFILES)
    guarded = rng.choice([f"#ifndef {guard}\n#define {guard}\n\n{header}#endif\n" for guard in ["MAZE_HPP", "__MAZE_H__"]]
                         + ["#pragma once\n\n" + header])
    return {"maze.hpp": guarded, "maze.cpp": f"// Submission {number}\n{top}{body}", "makefile": makefile.format(flags=flags(rng))}


def write(student: Path, files: dict[str, str]) -> Path:
    student.mkdir(parents=True)
    for name, text in files.items():
        (student / name).write_text(text)
    return student


def write_one(student: Path, seed: int, fault: str) -> Path:
    return write(student, submission(random.Random(seed), 0, fault))


def write_class(folder: Path, size: int, seed: int) -> list[Path]:
    rng = random.Random(seed)
    return [write(folder / f"student-{number:04}", submission(rng, number)) for number in range(size)]
