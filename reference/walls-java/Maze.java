import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Locale;

/** A grid of open cells and walls, with a start and a finish. Rows and columns are counted from 0. */
public class Maze {
    private final boolean[][] open; // open[row][column] is false for a wall.
    private int rows;
    private int columns;
    private Position start;
    private Position finish;

    /** Reads four lines of heading, in any order, and then a line for each open cell. */
    public Maze(Reader input) throws IOException {
        BufferedReader lines = new BufferedReader(input);
        for (int count = 0; count < 4; count++) readHeading(nextLine(lines));
        if (rows < 1 || columns < 1) throw new IOException("Rows: or Columns: is missing or 0");
        open = new boolean[rows][columns];
        for (String line = nextLine(lines); !line.isEmpty(); line = nextLine(lines)) {
            Position cell = positionIn(line);
            if (!contains(cell)) throw new IOException("the cell " + cell + " lies outside the maze");
            open[cell.row][cell.column] = true;
        }
        if (start == null || finish == null || !isOpen(start) || !isOpen(finish)) {
            throw new IOException("Start: and Finish: must each name a listed cell");
        }
    }

    public int getRows() {
        return rows;
    }

    public int getColumns() {
        return columns;
    }

    public Position getStart() {
        return start;
    }

    public Position getFinish() {
        return finish;
    }

    /** Everything outside the grid is wall. */
    public final boolean isOpen(Position at) {
        return contains(at) && open[at.row][at.column];
    }

    private boolean contains(Position at) {
        return at.row >= 0 && at.row < rows && at.column >= 0 && at.column < columns;
    }

    private void readHeading(String line) throws IOException {
        int colon = line.indexOf(':');
        String value = line.substring(colon + 1);
        switch (line.substring(0, colon + 1).replace(" ", "").toLowerCase(Locale.ROOT)) {
            case "rows:":
                rows = numberIn(value);
                break;
            case "columns:":
            case "cols:":
                columns = numberIn(value);
                break;
            case "start:":
                start = positionIn(value.trim());
                break;
            case "finish:":
                finish = positionIn(value.trim());
                break;
            default:
                throw new IOException("expected Rows:, Columns:, Start: or Finish:, but found \"" + line + "\"");
        }
    }

    /** The next line that is not blank, or "" at the end. */
    private static String nextLine(BufferedReader lines) throws IOException {
        String line = lines.readLine();
        while (line != null && line.trim().isEmpty()) line = lines.readLine();
        return line == null ? "" : line.trim();
    }

    private static Position positionIn(String text) throws IOException {
        int comma = text.indexOf(',');
        if (!text.startsWith("(") || !text.endsWith(")") || comma < 0) {
            throw new IOException("\"" + text + "\" is not a position such as (0,1)");
        }
        return new Position(numberIn(text.substring(1, comma)), numberIn(text.substring(comma + 1, text.length() - 1)));
    }

    private static int numberIn(String text) throws IOException {
        try {
            return Integer.parseInt(text.trim());
        } catch (NumberFormatException cause) {
            throw new IOException("\"" + text.trim() + "\" is not a number", cause);
        }
    }
}
