public class MazeSolver {
    public static void main(String[] args) throws Exception {
        new Maze(args[0]);
    }
}
