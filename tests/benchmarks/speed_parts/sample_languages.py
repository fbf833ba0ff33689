"""Writes a model-written class for `turns` in Java or Python. The submissions differ in how they read, search and print."""

import random
from pathlib import Path

# Each choice fills some of the capitalised words of a template.
Choices = list[list[dict[str, str]]]

JAVA = {"Main.java": """import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        READ
        List<Maze.State> path = new Maze(rows).shortestPath();
        PRINT
        LEAVE
    }
}
""", "Maze.java": """import java.util.*;

public class Maze {
    STATE

    private static final int[] DOWN = {-1, 0, 1, 0}, ACROSS = {0, 1, 0, -1};
    private final List<String> NAME;
    private final int height, width;

    public Maze(List<String> rows) {
        NAME = rows;
        height = rows.size();
        width = rows.get(0).length();
    }

    private boolean inside(State s) { return s.row >= 0 && s.row < height && s.col >= 0 && s.col < width; }

    private int[] exits(State s) {
        int dir = s.dir;
        switch (inside(s) ? NAME.get(s.row).charAt(s.col) : 'S') {
            case 'S': return new int[] {dir};
            case 'L': return new int[] {(dir + 3) % 4};
            case 'R': return new int[] {(1 + dir) % 4};
            case 'U': return new int[] {(dir + 2) % 4};
            case '?': return new int[] {0, 1, 2, 3};
            default: return new int[] {};
        }
    }

    public List<State> shortestPath() {
        TABLE
        Queue<State> open = new QUEUE<>();
        for (int r = 0; r < height; r++) { open.add(new State(r, -1, 1)); open.add(new State(r, width, 3)); }
        for (int c = 0; c < width; c++) { open.add(new State(-1, c, 2)); open.add(new State(height, c, 0)); }
        List<State> path = new ArrayList<>();
        while (!open.isEmpty()) {
            State at = open.remove();
            if (inside(at) && NAME.get(at.row).charAt(at.col) == '*') {
                for (; inside(at); at = PARENT_OF_AT) path.add(at);
                path.add(at);
                Collections.reverse(path);
                break;
            }
            for (int dir : exits(at)) {
                State next = new State(at.row + DOWN[dir], at.col + ACROSS[dir], dir);
                if (inside(next) && IS_UNSEEN) { SET_PARENT; open.add(next); }
            }
        }
        return path;
    }
}
"""}
JAVA_STATE = "static class State {\n        final int row, col, dir;\n        State(int r, int c, int d) { row = r; col = c; dir = d; }\n    }"
JAVA_CHOICES: Choices = [
    [{"READ": "List<String> rows = new ArrayList<>();\n        Scanner in = new Scanner(System.in);\n"
              "        while (in.hasNext()) rows.add(in.next());"},
     {"READ": "List<String> rows = new ArrayList<>();\n        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));\n"
              "        for (String line; (line = in.readLine()) != null;) rows.add(line);"},
     {"READ": "List<String> rows = Files.readAllLines(Paths.get(args[0]));"}],
    [{"PRINT": 'for (Maze.State s : path) System.out.println("(" + s.row + ", " + s.col + ")");'},
     {"PRINT": 'for (Maze.State s : path) System.out.printf("(%d, %d)%n", s.row, s.col);'},
     {"PRINT": 'path.forEach(s -> System.out.println("(" + s.row + ", " + s.col + ")"));'}],
    [{"LEAVE": ""}, {"LEAVE": ""}, {"LEAVE": ""}, {"LEAVE": "System.exit(0);"}],
    [{"QUEUE": "ArrayDeque"}, {"QUEUE": "LinkedList"}],
    [{"STATE": JAVA_STATE, "TABLE": "State[][][] parent = new State[height][width][4];",
      "PARENT_OF_AT": "parent[at.row][at.col][at.dir]", "IS_UNSEEN": "parent[next.row][next.col][dir] == null",
      "SET_PARENT": "parent[next.row][next.col][dir] = at"},
     {"STATE": JAVA_STATE, "TABLE": "Map<String, State> parent = new HashMap<>();",
      "PARENT_OF_AT": 'parent.get(at.row + " " + at.col + " " + at.dir)',
      "IS_UNSEEN": '!parent.containsKey(next.row + " " + next.col + " " + dir)',
      "SET_PARENT": 'parent.put(next.row + " " + next.col + " " + dir, at)'},
     {"STATE": JAVA_STATE[:-1] + "    @Override public int hashCode() { return Objects.hash(row, col, dir); }\n"
               "        @Override public boolean equals(Object o) {\n"
               "            return o instanceof State s && s.row == row && s.col == col && s.dir == dir;\n        }\n    }",
      "TABLE": "Map<State, State> parent = new HashMap<>();", "PARENT_OF_AT": "parent.get(at)",
      "IS_UNSEEN": "!parent.containsKey(next)", "SET_PARENT": "parent.put(next, at)"}],
]
JAVA_MISTAKES = [("{(dir + 3) % 4}", "{(dir + 1) % 4}"), ("{0, 1, 2, 3}", "{dir, (dir + 1) % 4, (dir + 3) % 4}"),
                 ("{(dir + 2) % 4}", "{}"), ("Collections.reverse(path);", ""), ("State(height, c, 0)", "State(-1, c, 2)")]

PYTHON = {"main.py": """import sys

from maze import Maze


def main():
    READ
    for state in Maze(rows).shortest_path():
        print(f"({state.row}, {state.col})")


if __name__ == "__main__":
    main()
""", "maze.py": """QUEUE_IMPORT
STATE

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
TURNS = {"S": [0], "L": [3], "R": [1], "U": [2], "?": [0, 1, 2, 3], "X": []}


class Maze:
    def __init__(self, rows):
        self.NAME = rows
        self.height, self.width = len(rows), len(rows[0])

    def cell(self, state):
        if 0 <= state.row < self.height and 0 <= state.col < self.width:
            return self.NAME[state.row][state.col]
        return None

    def shortest_path(self):
        entries = [s for r in range(self.height) for s in (State(r, -1, 1), State(r, self.width, 3))]
        entries += [s for c in range(self.width) for s in (State(-1, c, 2), State(self.height, c, 0))]
        parent = {}
        waiting = NEW_QUEUE
        while waiting:
            at = TAKE
            if self.cell(at) == "*":
                path = [at]
                while self.cell(at):
                    at = parent[at.row, at.col, at.heading]
                    path.append(at)
                return path[::-1]
            for turn in TURNS[self.cell(at) or "S"]:
                heading = (at.heading + turn) % 4
                row, col = at.row + STEPS[heading][0], at.col + STEPS[heading][1]
                if self.cell(State(row, col, heading)) and (row, col, heading) not in parent:
                    parent[row, col, heading] = at
                    waiting.append(State(row, col, heading))
        return []
"""}
PYTHON_CHOICES: Choices = [
    [{"READ": "rows = sys.stdin.read().split()"}, {"READ": "rows = [line.strip() for line in sys.stdin]"},
     {"READ": "with open(sys.argv[1]) as file:\n        rows = file.read().splitlines()"}],
    [{"QUEUE_IMPORT": "from collections import deque", "NEW_QUEUE": "deque(entries)", "TAKE": "waiting.popleft()"},
     {"QUEUE_IMPORT": "from collections import deque", "NEW_QUEUE": "deque(entries)", "TAKE": "waiting.popleft()"},
     {"QUEUE_IMPORT": "", "NEW_QUEUE": "entries", "TAKE": "waiting.pop(0)"}],
    [{"STATE": "\n\nclass State:\n    def __init__(self, row, col, heading):\n        self.row, self.col, self.heading = row, col, heading\n"},
     {"STATE": 'from collections import namedtuple\n\nState = namedtuple("State", "row col heading")'},
     {"STATE": "from typing import NamedTuple\n\n\nclass State(NamedTuple):\n    row: int\n    col: int\n    heading: int\n"},
     {"STATE": "from dataclasses import dataclass\n\n\n@dataclass\nclass State:\n    row: int\n    col: int\n    heading: int\n"}],
]
PYTHON_MISTAKES = [('"L": [3]', '"L": [1]'), ("[0, 1, 2, 3]", "[0, 1, 3]"), ('"U": [2]', '"U": []'), ("path[::-1]", "path"),
                   ("State(self.height, c, 0)", "State(-1, c, 2)")]

LANGUAGES = {"java": (JAVA, JAVA_CHOICES, JAVA_MISTAKES), "python": (PYTHON, PYTHON_CHOICES, PYTHON_MISTAKES)}


def write_class_in(language: str, folder: Path, size: int, seed: int) -> None:
    template, choices, mistakes = LANGUAGES[language]
    rng = random.Random(seed)
    for number in range(size):
        changes = [change for options in choices for change in rng.choice(options).items()]
        changes.append(("NAME", f"{rng.choice(['grid', 'board', 'cells'])}{number}"))
        if number % 3 == 2:
            changes.append(rng.choice(mistakes))
        student = folder / f"student-{number:04}"
        student.mkdir(parents=True)
        for name, text in template.items():
            for old, new in changes:
                text = text.replace(old, new)
            (student / name).write_text(text)
