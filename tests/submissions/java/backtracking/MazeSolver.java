import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/** Solves a maze by backtracking. */
public class MazeSolver {
    private final Maze maze;
    private final boolean[][] tried;
    private final Deque<String> path = new ArrayDeque<>();

    public MazeSolver(Maze maze) {
        this.maze = maze;
        tried = new boolean[maze.getRows()][maze.getColumns()];
    }

    public boolean solve() {
        return solve_recursive(maze.getStartRow(), maze.getStartColumn());
    }

    private boolean solve_recursive(int row, int column) {
        if (!maze.isOpen(row, column) || tried[row][column]) {
            return false;
        }
        tried[row][column] = true;
        if (maze.isFinish(row, column)
                || solve_recursive(row, column + 1) || solve_recursive(row + 1, column)
                || solve_recursive(row, column - 1) || solve_recursive(row - 1, column)) {
            path.addFirst(new StringBuilder("(").append(row).append(',').append(column).append(')').toString());
            return true;
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        MazeSolver solver = new MazeSolver(new Maze(args[0]));
        if (solver.solve()) {
            System.out.println(String.join("\n", solver.path));
        }
    }
}
