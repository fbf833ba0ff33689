import java.io.FileReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;

/** Finds a path through a maze by recursion. Try it with: java MazeSolver example.txt */
public class MazeSolver {
    private final Maze maze;
    private final List<Position> path = new ArrayList<>();

    public MazeSolver(Maze maze) {
        this.maze = maze;
    }

    /** Says whether there is a path, and records it. */
    public boolean solve() {
        path.clear();
        return solve_recursive(maze.getStart());
    }

    /** From start to finish, both included. */
    public List<Position> getPath() {
        return path;
    }

    private boolean solve_recursive(Position at) {
        // Your search goes here.
        return false;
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
