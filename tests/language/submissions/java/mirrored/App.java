package app;

import java.io.*;
import java.util.*;
import model.Board;

public class App {
    public static void main(String... args) throws IOException {
        List<String> rows = new ArrayList<>();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = in.readLine()) != null; ) rows.add(line);
        new Board(rows).shortestPath().forEach(System.out::println);
    }
}
