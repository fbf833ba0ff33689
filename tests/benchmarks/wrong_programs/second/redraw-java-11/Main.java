import java.io.*;
import java.util.*;

public class Main {
  static int rows, cols, start = -1, finish = -1;
  static char[][] board;

  static void load() throws Exception {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    String[] size = br.readLine().trim().split(" +");
    rows = Integer.parseInt(size[0]);
    cols = Integer.parseInt(size[1]);
    if (size.length != 2 || rows < 1 || cols < 1) throw new Exception("size");
    board = new char[rows][];
    int starts = 0, finishes = 0;
    for (int i = 0; i < rows; i++) {
      board[i] = br.readLine().toCharArray();
      if (board[i].length != cols) throw new Exception("row");
      for (int j = 0; j < cols; j++) {
        char ch = board[i][j];
        if (ch == 'S') { start = i * cols + j; starts++; }
        else if (ch == 'F') { finish = i * cols + j; finishes++; }
        else if (ch != '.' && ch != '#') throw new Exception("character");
      }
    }
    for (String s = br.readLine(); s != null; s = br.readLine())
      if (!s.isEmpty()) throw new Exception("extra");
    if (starts != 1 || finishes != 1) throw new Exception("ends");
  }

  public static void main(String[] args) {
    try {
      load();
    } catch (Exception e) {
      System.out.println("Invalid maze.");
      return;
    }
    int[] from = new int[rows * cols];
    Arrays.fill(from, -1);
    from[start] = start;
    Queue<Integer> q = new LinkedList<>();
    q.add(start);
    while (!q.isEmpty()) {
      int at = q.poll();
      List<Integer> near = new ArrayList<>();
      if (at >= cols) near.add(at - cols);
      if (at + cols < rows * cols) near.add(at + cols);
      if (at - 1 >= 0) near.add(at - 1);
      if (at + 1 < rows * cols) near.add(at + 1);
      for (int n : near) {
        if (from[n] == -1 && board[n / cols][n % cols] != '#') {
          from[n] = at;
          q.add(n);
        }
      }
    }
    if (from[finish] == -1) {
      System.out.println("No path could be found!");
      return;
    }
    for (int p = from[finish]; p != start; p = from[p]) board[p / cols][p % cols] = '*';
    System.out.println(rows + " " + cols);
    for (char[] row : board) System.out.println(new String(row));
  }
}
