import java.io.FileReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Finds a shortest path through a maze by recursion, in time proportional to the number of cells.
 *
 * <p>Backtracking from cell to cell finds some path, which in a maze with loops need not be a shortest one. So this
 * solver recurses on the whole frontier: all the cells that are the same number of moves from the start.
 */
public class MazeSolver {
    private static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    private final Maze maze;
    private final List<Position> path = new ArrayList<>();
    private Position[][] cameFrom; // Null for a cell that has not been reached.
    private List<Position> frontier; // The cells that the latest move reached for the first time.

    public MazeSolver(Maze maze) {
        this.maze = maze;
    }

    /** Says whether there is a path, and records it. */
    public boolean solve() {
        Position start = maze.getStart();
        cameFrom = new Position[maze.getRows()][maze.getColumns()];
        cameFrom[start.row][start.column] = start;
        frontier = Collections.singletonList(start);
        path.clear();
        // No path has as many moves as the maze has cells.
        if (!solve_recursive(maze.getRows() * maze.getColumns())) return false;
        for (Position at = maze.getFinish(); !at.equals(start); at = cameFrom[at.row][at.column]) path.add(at);
        path.add(start);
        Collections.reverse(path);
        return true;
    }

    /** From start to finish, both included. Empty unless solve() has found one. */
    public List<Position> getPath() {
        return path;
    }

    /**
     * Whether the finish is reached within so many more moves. Making them in two halves, and not as one move and
     * then the rest, keeps the recursion some twenty calls deep on a path of a million cells.
     */
    private boolean solve_recursive(int moves) {
        if (frontier.isEmpty()) return false;
        if (moves > 1) return solve_recursive(moves / 2) || solve_recursive(moves - moves / 2);
        advanceFrontier();
        return cameFrom[maze.getFinish().row][maze.getFinish().column] != null;
    }

    private void advanceFrontier() {
        List<Position> reached = new ArrayList<>();
        for (Position at : frontier) {
            for (int[] step : STEPS) {
                Position next = new Position(at.row + step[0], at.column + step[1]);
                if (!maze.isOpen(next) || cameFrom[next.row][next.column] != null) continue;
                cameFrom[next.row][next.column] = at;
                reached.add(next);
            }
        }
        frontier = reached;
    }

    public static void main(String[] arguments) throws IOException {
        MazeSolver solver;
        try (Reader input = arguments.length > 0 ? new FileReader(arguments[0]) : new InputStreamReader(System.in)) {
            solver = new MazeSolver(new Maze(input));
        }
        if (!solver.solve()) return;
        StringBuilder lines = new StringBuilder();
        for (Position at : solver.getPath()) lines.append(at).append("\n");
        System.out.print(lines);
    }
}
