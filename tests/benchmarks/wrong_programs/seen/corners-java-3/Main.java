import java.io.*;
import java.util.*;

public class Main {
  static char[][] grid;

  static void load(String name) throws IOException {
    BufferedReader br = new BufferedReader(new FileReader(name));
    ArrayList<char[]> lines = new ArrayList<>();
    String line;
    while ((line = br.readLine()) != null) {
      if (line.length() > 0) lines.add(line.toCharArray());
    }
    grid = lines.toArray(new char[0][]);
  }

  static boolean valid(int i, int j) {
    return i >= 0 && j >= 0 && i < grid.length && j < grid[0].length && grid[i][j] == '*';
  }

  // 'o' is the current trail, '-' is a place we gave up on
  static boolean traverse() {
    Stack<int[]> trail = new Stack<>();
    if (!valid(0, 0)) return false;
    trail.push(new int[] {0, 0});
    while (!trail.isEmpty()) {
      int i = trail.peek()[0], j = trail.peek()[1];
      grid[i][j] = 'o';
      if (i == grid.length - 1 && j == grid.length - 1) return true;
      if (valid(i + 1, j)) trail.push(new int[] {i + 1, j});
      else if (valid(i, j + 1)) trail.push(new int[] {i, j + 1});
      else if (valid(i - 1, j)) trail.push(new int[] {i - 1, j});
      else if (valid(i, j - 1)) trail.push(new int[] {i, j - 1});
      else {
        grid[i][j] = '-';
        trail.pop();
      }
    }
    return false;
  }

  public static void main(String[] args) throws IOException {
    load(args[0]);
    if (traverse()) {
      for (char[] row : grid) System.out.println(new String(row));
    } else {
      System.out.println("no solution found");
    }
  }
}
