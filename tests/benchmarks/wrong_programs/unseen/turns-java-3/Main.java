import java.util.*;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static class State {
        int r, c, dir;
        State prev;

        State(int r, int c, int dir, State prev) {
            this.r = r;
            this.c = c;
            this.dir = dir;
            this.prev = prev;
        }

        @Override
        public boolean equals(Object o) {
            State s = (State) o;
            return r == s.r && c == s.c && dir == s.dir;
        }

        @Override
        public int hashCode() { return (r * 4099 + c) * 4 + dir; }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<String> maze = new ArrayList<>();
        while (in.hasNext()) maze.add(in.next());
        int h = maze.size(), w = maze.get(0).length();

        Queue<State> queue = new LinkedList<>();
        for (int c = 0; c < w; c++) {
            queue.add(new State(0, c, 2, new State(-1, c, 2, null)));
            queue.add(new State(h - 1, c, 0, new State(h, c, 0, null)));
        }
        for (int r = 0; r < h; r++) {
            queue.add(new State(r, 0, 1, new State(r, -1, 1, null)));
            queue.add(new State(r, w - 1, 3, new State(r, w, 3, null)));
        }
        Set<State> seen = new HashSet<>(queue);
        while (!queue.isEmpty()) {
            State s = queue.remove();
            char cell = maze.get(s.r).charAt(s.c);
            if (cell == '*') {
                LinkedList<String> lines = new LinkedList<>();
                for (State t = s; t.prev != null; t = t.prev) lines.addFirst("(" + t.r + ", " + t.c + ")");
                System.out.println(String.join("\n", lines));
                return;
            }
            for (int turn = 0; turn < 4; turn++) {
                if (cell != '?' && cell != "SLUR".charAt(turn)) continue;
                int d = (s.dir + turn) % 4;
                State next = new State(s.r + DR[d], s.c + DC[d], d, s);
                if (next.r < 0 || next.r >= h || next.c < 0 || next.c >= w) continue;
                if (seen.add(next)) queue.add(next);
            }
        }
    }
}
