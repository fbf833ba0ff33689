import java.io.File;
import java.io.IOException;
import java.util.Scanner;

public class Maze {
    public int rows, cols, startRow, startCol, endRow, endCol;
    private boolean[][] open;

    public Maze(String fileName) throws IOException {
        Scanner in = new Scanner(new File(fileName));
        for (int i = 0; i < 4; i++) {
            String[] w = in.nextLine().toLowerCase().split("[^a-z0-9]+");
            int first = Integer.parseInt(w[1]);
            if (w[0].equals("rows")) rows = first;
            if (w[0].startsWith("col")) cols = first;
            if (w[0].equals("start")) { startRow = first; startCol = Integer.parseInt(w[2]); }
            if (w[0].equals("finish")) { endRow = first; endCol = Integer.parseInt(w[2]); }
        }
        open = new boolean[rows][cols];
        in.useDelimiter("[^0-9]+");
        while (in.hasNextInt()) open[in.nextInt()][in.nextInt()] = true;
    }

    public boolean isOpen(int r, int c) {
        return r >= 0 && c >= 0 && r < rows && c < cols && open[r][c];
    }
}
