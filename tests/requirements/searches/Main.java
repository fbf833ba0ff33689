package course.maze;

import java.io.*;
import java.util.*;
import java.util.function.*;

/** Solvers for `walls`, with and without a recursive search. The argument after the file names one. */
public class Main {
    record Cell(int row, int column) {
        Cell {
            if (row < -1) throw new IllegalArgumentException();
        }

        @Override
        public int hashCode() { return row * 7919 + column; }
    }

    enum Way {
        RIGHT(0, 1), DOWN(1, 0), LEFT(0, -1), UP(-1, 0);

        final int down, right;

        Way(int down, int right) { this.down = down; this.right = right; }
    }

    static class Node extends ArrayList<Node> {
        final Cell at;

        Node(Cell at) {
            super(4);
            this.at = at;
            for (Cell next : around(at)) if (enters(next, at)) add(new Node(next));
        }
    }

    static final Set<Cell> open = new HashSet<>();
    static final Map<Cell, Cell> parent = new HashMap<>();
    static Cell start, finish;
    static Predicate<Cell> reaches;

    static List<Cell> around(Cell at) {
        var cells = new ArrayList<Cell>();
        for (Way way : Way.values()) cells.add(new Cell(at.row + way.down, at.column + way.right));
        cells.removeIf(cell -> !open.contains(cell));
        return cells;
    }

    static boolean enters(Cell next, Cell from) { return parent.putIfAbsent(next, from) == null; }

    static boolean readLine(BufferedReader input) throws IOException {
        String line = input.readLine();
        if (line == null) return false;
        int left = line.indexOf('('), comma = line.indexOf(',');
        if (left < 0) return true;
        Cell at = new Cell(Integer.parseInt(line, left + 1, comma, 10), Integer.parseInt(line, comma + 1, line.length() - 1, 10));
        switch (line.charAt(0)) {
            case 'S' -> start = at;
            case 'F' -> finish = at;
            default -> open.add(at);
        }
        return true;
    }

    static void readRest(BufferedReader input) throws IOException {
        if (readLine(input)) readRest(input);
    }

    static String textOf(Cell at) { return "(" + at.row + ", " + at.column + ")\n"; }

    static String textTo(Cell at) { return (at.equals(start) ? "" : textTo(parent.get(at))) + textOf(at); }

    static void printPath() {
        if (!parent.containsKey(finish)) return;
        Deque<String> lines = new ArrayDeque<>(List.of(textOf(finish)));
        for (Cell at = finish; !at.equals(start); at = parent.get(at)) lines.push(textOf(parent.get(at)));
        System.out.print(String.join("", lines));
    }

    static void direct(Cell at) {
        if (at.equals(finish)) {
            printPath();
            System.exit(0);
        }
        around(at).forEach(next -> { if (enters(next, at)) direct(next); });
    }

    static void levels(List<Cell> level) {
        List<Cell> wider = new ArrayList<>();
        for (Cell at : level) for (Cell next : around(at)) if (enters(next, at)) wider.add(next);
        if (!wider.isEmpty() && !parent.containsKey(finish)) levels(wider);
    }

    static int flood(Cell at, Set<Cell> seen) {
        return seen.add(at) ? 1 + around(at).stream().mapToInt(next -> flood(next, seen)).sum() : 0;
    }

    static long factorial(int count) { return count < 2 ? 1 : count * factorial(count - 1); }

    static void withQueue(boolean searchesList) {
        if (start == null) withQueue(searchesList);
        List<Cell> queue = new ArrayList<>(List.of(start));
        for (int index = 0; index < queue.size(); index++) {
            for (Cell next : around(queue.get(index))) {
                if (!(searchesList && queue.contains(next)) && enters(next, queue.get(index))) queue.add(next);
            }
        }
    }

    static void wrapped(int again) {
        if (again > 0) wrapped(again - 1);
        else withQueue(false);
    }

    public static void main(String[] arguments) throws IOException {
        String design = arguments[1];
        BufferedReader input = new BufferedReader(new FileReader(arguments[0]));
        if (design.equals("decoys")) readRest(input);
        while (readLine(input)) continue;
        parent.put(start, start);
        reaches = at -> at.equals(finish) || around(at).stream().anyMatch(next -> enters(next, at) && reaches.test(next));
        switch (design) {
            case "direct" -> direct(start);
            case "lambda" -> reaches.test(start);
            case "levels" -> levels(List.of(start));
            case "constructor" -> new Node(start);
            case "wrapped" -> wrapped(open.size());
            default -> withQueue(design.equals("list"));
        }
        if (design.equals("decoys")) {
            factorial(10);
            flood(start, new HashSet<>());
            System.out.print(textTo(finish));
        } else {
            printPath();
        }
    }
}
