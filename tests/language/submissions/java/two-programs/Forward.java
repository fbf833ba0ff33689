import java.util.LinkedList;

public class Forward {
    static Maze maze;
    static boolean[][] seen;
    static LinkedList<String> path = new LinkedList<>();

    static boolean walk(int r, int c) {
        if (!maze.isOpen(r, c) || seen[r][c]) return false;
        seen[r][c] = true;
        boolean found = r == maze.endRow && c == maze.endCol
            || walk(r - 1, c) || walk(r, c + 1) || walk(r + 1, c) || walk(r, c - 1);
        if (found) path.addFirst("(" + r + ", " + c + ")");
        return found;
    }

    public static void main(String[] args) throws Exception {
        maze = new Maze(args[0]);
        seen = new boolean[maze.rows][maze.cols];
        walk(maze.startRow, maze.startCol);
        for (String step : path) System.out.println(step);
    }
}
