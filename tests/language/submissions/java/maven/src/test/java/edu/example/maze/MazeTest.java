package edu.example.maze;

import org.junit.jupiter.api.Test;

class MazeTest {
    @Test
    void reads() throws Exception { new Maze("small.txt"); }

    public static void main(String[] args) throws Exception { new MazeTest().reads(); }
}
