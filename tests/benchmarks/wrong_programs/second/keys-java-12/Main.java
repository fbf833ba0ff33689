import java.util.ArrayDeque;
import java.util.Scanner;

public class Main
{
    private static final int[][] DIRS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    private static int search(char[][] grid, int rows, int cols)
    {
        boolean[][][] seen = new boolean[rows][cols][16];
        ArrayDeque<int[]> open = new ArrayDeque<>();
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (grid[r][c] == '*') open.add(new int[] {r, c, 0, 0});
        while (!open.isEmpty())
        {
            int[] now = open.poll();
            if (grid[now[0]][now[1]] == 'X') return now[3];
            for (int[] d : DIRS)
            {
                int keys = now[2];
                int r = now[0] + d[0], c = now[1] + d[1];
                if (r < 0 || c < 0 || r >= rows || c >= cols || grid[r][c] == '#') continue;
                int door = "BYRG".indexOf(grid[r][c]);
                if (door >= 0 && (keys & (1 << door)) == 0) continue;
                int key = "byrg".indexOf(grid[r][c]);
                if (key >= 0) keys += 1 << key;
                if (seen[r][c][keys]) continue;
                seen[r][c][keys] = true;
                open.add(new int[] {r, c, keys, now[3] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args)
    {
        Scanner input = new Scanner(System.in);
        while (true)
        {
            int rows = input.nextInt(), cols = input.nextInt();
            if (rows == 0) break;
            char[][] grid = new char[rows][];
            for (int r = 0; r < rows; r++) grid[r] = input.next().toCharArray();
            int steps = search(grid, rows, cols);
            if (steps == -1) System.out.println("The poor student is trapped!");
            else System.out.println("Escape possible in " + steps + " steps.");
        }
    }
}
