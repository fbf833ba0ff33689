import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;

/** A grid of booleans, true where there is no wall. */
public class Maze {
    private boolean[][] open;
    private int[] start;
    private int[] finish;

    public Maze(String fileName) throws IOException {
        List<String> lines = Files.readAllLines(Paths.get(fileName));
        int rows = 0;
        int columns = 0;
        for (String line : lines.subList(0, 4)) {
            String[] parts = line.toLowerCase().split(":");
            if (parts[0].equals("rows")) {
                rows = Integer.parseInt(parts[1].trim());
            } else if (parts[0].startsWith("col")) {
                columns = Integer.parseInt(parts[1].trim());
            } else if (parts[0].equals("start")) {
                start = parsePosition(parts[1]);
            } else {
                finish = parsePosition(parts[1]);
            }
        }
        open = new boolean[rows][columns];
        for (String line : lines.subList(4, lines.size())) {
            int[] cell = parsePosition(line);
            open[cell[0]][cell[1]] = true;
        }
    }

    private static int[] parsePosition(String text) {
        int comma = text.indexOf(',');
        return new int[] {
            Integer.parseInt(text.substring(text.indexOf('(') + 1, comma).trim()),
            Integer.parseInt(text.substring(comma + 1, text.indexOf(')')).trim())
        };
    }

    public int getRows() { return open.length; }
    public int getColumns() { return open[0].length; }
    public int getStartRow() { return start[0]; }
    public int getStartColumn() { return start[1]; }

    public boolean isFinish(int row, int column) {
        return row == finish[0] && column == finish[1];
    }

    public boolean isOpen(int row, int column) {
        return row >= 0 && row < getRows() && column >= 0 && column < getColumns() && open[row][column];
    }
}
