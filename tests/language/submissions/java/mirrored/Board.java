package model;

import java.util.*;

public class Board {
    private static final int[] DR = {-1, 0, 1, 0}, DC = {0, 1, 0, -1};
    private final List<String> rows;

    public Board(List<String> rows) { this.rows = rows; }

    private char at(int r, int c) {
        return r < 0 || c < 0 || r >= rows.size() || c >= rows.get(0).length() ? 0 : rows.get(r).charAt(c);
    }

    public List<String> shortestPath() {
        int h = rows.size(), w = rows.get(0).length();
        Deque<List<Integer>> queue = new ArrayDeque<>();
        Map<List<Integer>, List<Integer>> parent = new HashMap<>();
        for (int r = 0; r < h; r++) queue.addAll(List.of(List.of(r, -1, 1), List.of(r, w, 3)));
        for (int c = 0; c < w; c++) queue.addAll(List.of(List.of(-1, c, 2), List.of(h, c, 0)));
        LinkedList<String> path = new LinkedList<>();
        while (!queue.isEmpty()) {
            List<Integer> s = queue.poll();
            char cell = at(s.get(0), s.get(1));
            if (cell == '*') {
                for (; s != null; s = parent.get(s)) path.addFirst("(" + s.get(0) + ", " + s.get(1) + ")");
                break;
            }
            for (int turn = 0; turn < 4; turn++) {
                if (cell != '?' && "SLUR".charAt(turn) != (cell == 0 ? 'S' : cell)) continue;
                int d = (s.get(2) + turn) % 4;
                List<Integer> next = List.of(s.get(0) + DR[d], s.get(1) + DC[d], d);
                if (at(next.get(0), next.get(1)) != 0 && parent.putIfAbsent(next, s) == null) queue.add(next);
            }
        }
        return path;
    }
}
