public class Maze {
    boolean[][] open;
}
