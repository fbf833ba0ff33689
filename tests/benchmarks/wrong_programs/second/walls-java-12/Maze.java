import java.io.*;
import java.util.*;

public class Maze {
    boolean[][] open;
    int rows, cols;
    int[] start, finish;

    public Maze(String fileName) throws IOException {
        BufferedReader in = new BufferedReader(new FileReader(fileName));
        List<int[]> cells = new ArrayList<>();
        String line;
        while ((line = in.readLine()) != null) {
            line = line.trim().toLowerCase();
            String rest = line.substring(line.indexOf(':') + 1).trim();
            if (line.startsWith("row")) rows = Integer.parseInt(rest);
            else if (line.startsWith("col")) cols = Integer.parseInt(rest);
            else if (line.startsWith("start")) start = pair(rest);
            else if (line.startsWith("finish")) finish = pair(rest);
            else if (line.startsWith("(")) cells.add(pair(line));
        }
        open = new boolean[rows][cols];
        for (int[] p : cells) open[p[0]][p[1]] = true;
    }

    private static int[] pair(String s) {
        String[] parts = s.replace("(", "").replace(")", "").split(",");
        return new int[] {Integer.parseInt(parts[0].trim()), Integer.parseInt(parts[1].trim())};
    }
}
