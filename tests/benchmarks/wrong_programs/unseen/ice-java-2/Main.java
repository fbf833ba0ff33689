import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.*;

public class Main
{
    enum Move
    {
        up(-1, 0), down(1, 0), left(0, -1), right(0, 1);
        final int dr, dc;
        Move(int dr, int dc) { this.dr = dr; this.dc = dc; }
    }

    static class Node
    {
        int row, col, dist;
        Move move;
        Node parent;
        Node(int r, int c, Move m, Node p) { row = r; col = c; move = m; parent = p; }
        public String toString() { return "(" + (col + 1) + "," + (row + 1) + ")"; }
    }

    static List<String> map;

    static boolean free(int r, int c)
    {
        return r >= 0 && r < map.size() && c >= 0 && c < map.get(r).length() && map.get(r).charAt(c) != '0';
    }

    public static void main(String[] args) throws Exception
    {
        map = Files.readAllLines(Paths.get(args[0]));
        Queue<Node> frontier = new PriorityQueue<>((a, b) -> a.dist - b.dist);
        Set<String> explored = new HashSet<>();
        for (int r = 0; r < map.size(); r++)
            if (map.get(r).contains("S")) frontier.add(new Node(r, map.get(r).indexOf('S'), null, null));

        while (!frontier.isEmpty())
        {
            Node n = frontier.poll();
            if (!explored.add(n.row + "," + n.col)) continue;
            if (map.get(n.row).charAt(n.col) == 'F')
            {
                Stack<Node> trail = new Stack<>();
                for (; n != null; n = n.parent) trail.push(n);
                int step = 1;
                System.out.println(step++ + ". Start at " + trail.pop());
                while (!trail.empty())
                {
                    Node t = trail.pop();
                    System.out.println(step++ + ". Move " + t.move + " to " + t);
                }
                System.out.println(step + ". Done!");
                return;
            }
            for (Move m : Move.values())
            {
                int r = n.row, c = n.col;
                while (free(r + m.dr, c + m.dc) && map.get(r).charAt(c) != 'F')
                {
                    r += m.dr;
                    c += m.dc;
                }
                Node next = new Node(r, c, m, n);
                next.dist = n.dist + Math.abs(r - n.row) + Math.abs(c - n.col);
                frontier.add(next);
            }
        }
    }
}
