import java.util.*;

public class Main {
    static final String[] NAMES = {"up", "down", "left", "right"};
    static final int[] DX = {0, 0, -1, 1}, DY = {-1, 1, 0, 0};
    static ArrayList<String> map = new ArrayList<>();

    static boolean free(int x, int y) {
        return y >= 0 && y < map.size() && x >= 0 && x < map.get(y).length() && map.get(y).charAt(x) != '0';
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (sc.hasNext()) map.add(sc.next());
        boolean[][] done = new boolean[map.size()][map.get(0).length()];
        // each entry: x, y, direction, index of the entry before
        ArrayList<int[]> nodes = new ArrayList<>();
        for (int y = 0; y < map.size(); y++) {
            int x = map.get(y).indexOf('S');
            if (x >= 0) {
                nodes.add(new int[] {x, y, -1, -1});
                done[y][x] = true;
            }
        }
        for (int i = 0; i < nodes.size(); i++) {
            int[] cur = nodes.get(i);
            if (map.get(cur[1]).charAt(cur[0]) == 'F') {
                report(nodes, i);
                return;
            }
            for (int d = 0; d < 4; d++) {
                int x = cur[0], y = cur[1];
                while (free(x + DX[d], y + DY[d])) {
                    x += DX[d];
                    y += DY[d];
                    if (map.get(y).charAt(x) == 'F' || done[y][x]) break;
                }
                if (!done[y][x]) {
                    done[y][x] = true;
                    nodes.add(new int[] {x, y, d, i});
                }
            }
        }
    }

    static void report(ArrayList<int[]> nodes, int last) {
        Deque<int[]> route = new ArrayDeque<>();
        for (int i = last; i != -1; i = nodes.get(i)[3]) route.push(nodes.get(i));
        int step = 1;
        for (int[] n : route) {
            String what = n[2] < 0 ? "Start at" : "Move " + NAMES[n[2]] + " to";
            System.out.println(step + ". " + what + " (" + (n[0] + 1) + "," + (n[1] + 1) + ")");
            step++;
        }
        System.out.println(step + ". Done!");
    }
}
