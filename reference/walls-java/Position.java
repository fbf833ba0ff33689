/** A place in a maze. Row 0 is at the top. */
public final class Position {
    public final int row;
    public final int column;

    public Position(int row, int column) {
        this.row = row;
        this.column = column;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Position && row == ((Position) other).row && column == ((Position) other).column;
    }

    @Override
    public int hashCode() {
        return row * 8191 + column;
    }

    @Override
    public String toString() {
        return "(" + row + ", " + column + ")";
    }
}
