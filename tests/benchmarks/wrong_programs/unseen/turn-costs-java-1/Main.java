import java.util.*;

public class Main {
    // east, south, west, north
    private static final int[][] STEP = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    private static int cheapest(List<String> grid, int startRow, int startCol) {
        boolean[][] done = new boolean[grid.size()][grid.get(0).length()];
        PriorityQueue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(a -> a[0]));
        heap.add(new int[] {0, startRow, startCol, 0});
        while (!heap.isEmpty()) {
            int[] top = heap.poll();
            int cost = top[0], row = top[1], col = top[2], facing = top[3];
            if (grid.get(row).charAt(col) == 'E') return cost;
            if (done[row][col]) continue;
            done[row][col] = true;
            for (int d = 0; d < 4; d++) {
                int r = row + STEP[d][0], c = col + STEP[d][1];
                if (grid.get(r).charAt(c) == '#') continue;
                int turns = Math.abs(d - facing);
                if (turns == 3) turns = 1;
                heap.add(new int[] {cost + 1 + 1000 * turns, r, c, d});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        List<String> grid = new ArrayList<>();
        int row = 0, col = 0;
        while (input.hasNext()) {
            String line = input.next();
            if (line.indexOf('S') >= 0) {
                row = grid.size();
                col = line.indexOf('S');
            }
            grid.add(line);
        }
        System.out.println(cheapest(grid, row, col));
    }
}
