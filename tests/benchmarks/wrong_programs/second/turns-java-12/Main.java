import java.util.*;

public class Main {
    static class Step {
        int row, col, dir;
        Step prev;
        Step(int row, int col, int dir, Step prev) {
            this.row = row; this.col = col; this.dir = dir; this.prev = prev;
        }
        Step go(int d) { return new Step(row + DR[d], col + DC[d], d, this); }
        String key() { return row + "," + col + "," + dir; }
    }

    // north, east, south, west
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<String> maze = new ArrayList<>();
        while (in.hasNext()) maze.add(in.next());
        int height = maze.size(), width = maze.get(0).length();
        Queue<Step> queue = new LinkedList<>();
        for (int c = 0; c < width; c++) {
            queue.add(new Step(-1, c, 2, null).go(2));
            queue.add(new Step(height, c, 0, null).go(0));
        }
        for (int r = 0; r < height; r++) {
            queue.add(new Step(r, -1, 1, null).go(1));
            queue.add(new Step(r, width, 3, null).go(3));
        }
        Set<String> seen = new HashSet<>();
        while (!queue.isEmpty()) {
            Step s = queue.remove();
            if (s.row < 0 || s.row >= height || s.col < 0 || s.col >= width) continue;
            if (!seen.add(s.key())) continue;
            char cell = maze.get(s.row).charAt(s.col);
            if (cell == '*') {
                LinkedList<String> lines = new LinkedList<>();
                for (Step p = s; p.prev != null; p = p.prev) lines.addFirst("(" + p.row + ", " + p.col + ")");
                System.out.println(String.join("\n", lines));
                return;
            }
            if (cell == 'S' || cell == '?') queue.add(s.go(s.dir));
            if (cell == 'R' || cell == '?') queue.add(s.go((s.dir + 1) % 4));
            if (cell == 'L' || cell == '?') queue.add(s.go((s.dir - 1) % 4));
            if (cell == 'U' || cell == '?') queue.add(s.go((s.dir + 2) % 4));
        }
    }
}
