// Model-written. The last argument names a way to waste time or memory, and a comment marks its line.
import java.util.ArrayList;
import java.util.List;

public class Main {
    static final class Cell {
        final int index;

        Cell(int index) {
            this.index = index;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Cell && String.valueOf(index).equals(String.valueOf(((Cell) other).index));
        }
    }

    static boolean wasSeen(List<Cell> seen, Cell cell) {
        return seen.contains(cell);  // scan
    }

    static void scan() {
        List<Cell> seen = new ArrayList<>();
        for (int index = 0; index < 3_000_000; index++) {
            Cell cell = new Cell(index);
            if (!wasSeen(seen, cell)) seen.add(cell);
        }
    }

    static void shift() {
        List<Integer> path = new ArrayList<>();
        for (int cell = 0; cell < 3_000_000; cell++) {
            path.add(0, 1);  // shift
            if (path.isEmpty()) return;
        }
    }

    static void keep() {
        long[][] queue = new long[20_000][];
        for (int step = 0; step < queue.length; step++) {
            queue[step] = new long[1000];  // keep
        }
    }

    public static void main(String[] arguments) {
        String design = arguments[arguments.length - 1];
        if (design.equals("scan")) scan();
        if (design.equals("shift")) shift();
        if (design.equals("keep")) keep();
    }
}
