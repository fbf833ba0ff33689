import java.util.*;

public class MazeSolver {
    private Maze maze;
    private boolean[][] tried;
    private Stack<String> path = new Stack<>();

    public MazeSolver(Maze m) {
        maze = m;
        tried = new boolean[m.rows][m.cols];
    }

    public boolean solve() {
        return solve_recursive(maze.start[0], maze.start[1]);
    }

    private boolean solve_recursive(int r, int c) {
        if (r < 0 || r >= maze.rows || c < 0 || c >= maze.cols) return false;
        if (!maze.open[r][c] || tried[r][c]) return false;
        tried[r][c] = true;
        boolean found = r == maze.finish[0] && c == maze.finish[1];
        if (!found) found = solve_recursive(r - 1, c);
        if (!found) found = solve_recursive(r, c + 1);
        if (!found) found = solve_recursive(r + 1, c);
        if (!found) found = solve_recursive(r, c - 1);
        if (found) path.push("(" + r + "," + c + ")");
        return found;
    }

    public static void main(String[] args) throws Exception {
        MazeSolver solver = new MazeSolver(new Maze(args[0]));
        if (solver.solve()) {
            while (!solver.path.isEmpty()) System.out.println(solver.path.pop());
        }
    }
}
