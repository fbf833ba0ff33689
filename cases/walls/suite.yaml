# The recursive maze: 90 points for answers, and 10 for using recursion.
# Nobody writes expected paths, and `expect` only guards against a mistyped maze. The sketches are comments:
# S is the start, F the finish and X a wall.
# After a change, `mazegrade audit --suite FILE` says which known mistakes the cases let through.
version: 1
kind: walls

# Mixed into the seeds of hidden groups. Anyone who knows it can make the hidden mazes.
secret: public

groups:
  # All else needs a pass here. These mazes have solutions, so a program that prints nothing earns nothing,
  # and they are few, so one that never ends is soon done with.
  - name: handout
    points: 5
    cases:
      - name: example
        #  S . X
        #  X . F
        maze: |
          Rows: 2
          Columns: 3
          Start: (0,0)
          Finish: (1,2)
          (0,0)
          (0,1)
          (1,1)
          (1,2)
        expect: {moves: 3}
      - name: next-door
        #  X X X X
        #  X S F X
        #  X X X X
        maze: |
          Rows: 3
          Columns: 4
          Start: (1,1)
          Finish: (1,2)
          (1,1)
          (1,2)
        expect: {moves: 1}
      - name: just-below
        #  X X X
        #  X S X
        #  X F X
        #  X X X
        maze: |
          Rows: 4
          Columns: 3
          Start: (1,1)
          Finish: (2,1)
          (1,1)
          (2,1)
        expect: {moves: 1}
      - name: small
        generate: {family: loop-free, rows: 4, columns: 4, seed: 1}

  - name: moves
    points: 7
    needs: unseen
    cases:
      - name: north
        #  F X
        #  S X
        maze: |
          Rows: 2
          Columns: 2
          Start: (1,0)
          Finish: (0,0)
          (0,0)
          (1,0)
        expect: {moves: 1}
      - name: west
        #  X X
        #  F S
        maze: |
          Rows: 2
          Columns: 2
          Start: (1,1)
          Finish: (1,0)
          (1,0)
          (1,1)
        expect: {moves: 1}
      - name: no-cutting-corners
        #  S .
        #  X F
        maze: |
          Rows: 2
          Columns: 2
          Start: (0,0)
          Finish: (1,1)
          (0,0)
          (0,1)
          (1,1)
        expect: {moves: 2}
      - name: start-is-finish
        generate: {family: same-cell, rows: 3, columns: 3, seed: 1}
      - name: winding
        generate: {family: long-path, rows: 5, columns: 5, seed: 0, count: 2}

  # Only a search gets through these. In a student kit, they stand in for unseen-forks.
  - name: forks
    points: 7
    needs: handout
    cases:
      - name: forks
        generate: {family: forks, rows: 9, columns: 9, seed: 0, count: 8}

  - name: dead-ends
    points: 11
    needs: unseen-forks
    cases:
      - name: small
        generate: {family: loop-free, rows: 6, columns: 6, seed: 1, count: 3}
      - name: larger
        generate: {family: loop-free, rows: 9, columns: 9, seed: 4, count: 2}

  # Backtracking finds a path, but where there are loops it need not be the shortest. These mazes are small,
  # since backtracking that unmarks its cells tries every path.
  - name: loops
    points: 9
    accept: any-path
    needs: unseen-forks
    cases:
      - name: ring
        #  S . .
        #  . X .
        #  . . F
        maze: |
          Rows: 3
          Columns: 3
          Start: (0,0)
          Finish: (2,2)
          (0,0)
          (0,1)
          (0,2)
          (1,0)
          (1,2)
          (2,0)
          (2,1)
          (2,2)
        expect: {moves: 4}
      - name: some-loops
        generate: {family: loops, rows: 6, columns: 6, seed: 1, count: 3}
      - name: open-field
        generate: {family: open-field, rows: 4, columns: 4, seed: 1}

  - name: unsolvable
    points: 7
    accept: any-path
    needs: unseen-forks
    cases:
      - name: corner-to-corner
        #  S X
        #  X F
        maze: |
          Rows: 2
          Columns: 2
          Start: (0,0)
          Finish: (1,1)
          (0,0)
          (1,1)
        expect: unsolvable
      - name: no-way-round-the-back
        #  X X S
        #  F X X
        maze: |
          Rows: 2
          Columns: 3
          Start: (0,2)
          Finish: (1,0)
          (0,2)
          (1,0)
        expect: unsolvable
      - name: cut-off
        generate: {family: cut-off, rows: 7, columns: 7, seed: 1, count: 2}
      - name: circles
        generate: {family: unsolvable, rows: 4, columns: 4, seed: 0}

  - name: shapes
    points: 5
    needs: unseen
    cases:
      - name: one-cell
        generate: {family: same-cell, rows: 1, columns: 1, seed: 1}
      - name: one-row
        generate: {family: long-path, rows: 1, columns: 7, seed: 0}
      - name: one-column
        generate: {family: long-path, rows: 7, columns: 1, seed: 0}
      - name: wide
        generate: {family: loop-free, rows: 4, columns: 14, seed: 1}
      - name: tall
        generate: {family: loop-free, rows: 14, columns: 4, seed: 2}

  # Faults that only size brings out. No path is longer than the JVM's usual stack allows.
  - name: large
    points: 5
    needs: unseen
    cases:
      - name: far-corner
        generate: {family: far-corner, rows: 300, columns: 1100, seed: 1}
      - name: loop-free
        generate: {family: loop-free, rows: 60, columns: 45, seed: 1}
      - name: long-path
        generate: {family: long-path, rows: 60, columns: 60, seed: 0}

  # Students see only the verdicts of a hidden group. Public groups need a pass in this one, so that memorised
  # answers earn little. Its mazes all have solutions, and the first three are easy, for a search with many faults.
  - name: unseen
    points: 7
    hidden: true
    needs: handout
    cases:
      - name: one-row
        generate: {family: long-path, rows: 1, columns: 9, seed: 50}
      - name: one-column
        generate: {family: long-path, rows: 9, columns: 1, seed: 60}
      - name: square
        generate: {family: loop-free, rows: 7, columns: 7, seed: 70}
      - name: wide
        generate: {family: loop-free, rows: 9, columns: 14, seed: 100, count: 2}
      - name: tall
        generate: {family: loop-free, rows: 14, columns: 9, seed: 200, count: 2}
      - name: far-corner
        generate: {family: far-corner, rows: 120, columns: 104, seed: 400}

  # Silence is right on an unsolvable maze, and a walker that never backtracks is often lucky. So those points,
  # and those for recursion, need a pass here. The mazes are many, so that a search with a fault passes some.
  - name: unseen-forks
    points: 11
    hidden: true
    needs: forks
    cases:
      - name: small
        generate: {family: forks, rows: 10, columns: 10, seed: 600, count: 4}
      - name: larger
        generate: {family: forks, rows: 16, columns: 16, seed: 700, count: 8}

  - name: unseen-unsolvable
    points: 2
    hidden: true
    needs: unseen-forks
    cases:
      - name: cut-off
        generate: {family: cut-off, rows: 10, columns: 12, seed: 300}

  - name: unseen-loops
    points: 4
    hidden: true
    accept: any-path
    needs: unseen-forks
    cases:
      - name: loops
        generate: {family: loops, rows: 6, columns: 7, seed: 500, count: 2}

# One with no points is advice.
requirements:
  - {check: uses-recursion, points: 10, needs: unseen-forks}
  - {check: no-warnings, needs: handout}
  # An answer that is right apart from one slip in printing earns its case's points, and the slip costs these.
  - {check: output-format, points: 10, needs: unseen-forks}
