import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.Scanner;

public class MazeSolver {
    private int rows, cols;
    private int[] start, finish;
    private boolean[][] open, visited;
    private ArrayList<String> path = new ArrayList<String>();

    public MazeSolver(String fileName) throws FileNotFoundException {
        Scanner sc = new Scanner(new File(fileName));
        for (int i = 0; i < 4; i++) {
            String[] parts = sc.nextLine().toLowerCase().split(":");
            String value = parts[1].trim();
            if (parts[0].startsWith("row")) rows = Integer.parseInt(value);
            else if (parts[0].startsWith("col")) cols = Integer.parseInt(value);
            else if (parts[0].startsWith("start")) start = parsePoint(value);
            else finish = parsePoint(value);
        }
        open = new boolean[rows][cols];
        visited = new boolean[rows][rows];
        while (sc.hasNextLine()) {
            String line = sc.nextLine().trim();
            if (line.isEmpty()) continue;
            int[] p = parsePoint(line);
            open[p[0]][p[1]] = true;
        }
    }

    /** Turns "(r,c)" into a pair of ints. */
    private static int[] parsePoint(String s) {
        int comma = s.indexOf(',');
        int r = Integer.parseInt(s.substring(1, comma).trim());
        int c = Integer.parseInt(s.substring(comma + 1, s.length() - 1).trim());
        return new int[] {r, c};
    }

    public boolean solve() {
        return solve_recursive(start[0], start[1]);
    }

    private boolean solve_recursive(int r, int c) {
        if (r < 0 || r >= rows || c < 0 || c >= cols) return false;
        if (!open[r][c] || visited[r][c]) return false;
        visited[r][c] = true;
        path.add("(" + r + ", " + c + ")");
        if (r == finish[0] || c == finish[1]) return true;
        if (solve_recursive(r + 1, c) || solve_recursive(r, c + 1)
                || solve_recursive(r - 1, c) || solve_recursive(r, c - 1)) {
            return true;
        }
        path.remove(path.size() - 1);
        return false;
    }

    public static void main(String[] args) throws FileNotFoundException {
        MazeSolver solver = new MazeSolver(args[0]);
        if (solver.solve()) {
            for (String step : solver.path) System.out.println(step);
        }
    }
}
