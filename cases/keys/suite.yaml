# Keys and doors: 100 points for answers.
# Nobody writes expected answers, and `expect` only guards against a mistyped maze.
# After a change, `mazegrade audit --suite FILE` says which known mistakes the cases let through.
version: 1
kind: keys

# Mixed into the seeds of hidden groups. Anyone who knows it can make the hidden mazes.
secret: public

groups:
  # All else needs a pass here. These mazes are few, so a program that never ends is soon done with.
  - name: examples
    points: 5
    cases:
      - name: example
        maze: |
          5 9
          #########
          #r..*.R.X
          ###.###.#
          #b..#####
          #########

          0 0
        expect: {moves: 10}
      - name: no-doors
        maze: |
          3 4
          *..#
          .#..
          ...X

          0 0
        expect: {moves: 5}
      - name: key-on-the-way
        maze: |
          1 7
          *.g.G.X

          0 0
        expect: {moves: 6}

  # One rule at a time. Every group but `large` keeps to small mazes, so that a slow program loses only there.
  - name: rules
    points: 15
    needs: unseen
    cases:
      - name: back-for-the-key
        maze: |
          1 8
          y..*.Y.X

          0 0
        expect: {moves: 10}
      - name: wrong-key
        maze: |
          3 5
          *bR.X
          .###.
          .....

          0 0
        expect: {moves: 8}
      - name: keys-are-kept
        maze: |
          1 7
          *rbRBRX

          0 0
        expect: {moves: 6}
      - name: four-colours
        maze: |
          1 10
          yBb*YrRgGX

          0 0
        expect: {moves: 12}
      - name: two-keys-of-a-colour
        maze: |
          3 8
          g...*.g#
          ####G###
          ####X###

          0 0
        expect: {moves: 6}
      - name: nearer-exit
        maze: |
          1 9
          X....*..X

          0 0
        expect: {moves: 3}
      - name: each-rule
        generate: {family: each-rule, rows: 6, columns: 7, seed: 0, count: 11}
      - name: many-goals
        generate: {family: many-goals, rows: 8, columns: 9, seed: 1, count: 2}

  # Many ways lead to the goal, and any of the best passes.
  - name: ties
    points: 9
    needs: unseen-forks
    cases:
      - name: open-field
        generate: {family: open-field, rows: 6, columns: 7, seed: 1}
      - name: ties
        generate: {family: ties, rows: 8, columns: 9, seed: 1, count: 3}
      - name: loops
        generate: {family: loops, rows: 9, columns: 11, seed: 1, count: 3}

  # Only a search gets through these. In a student kit, they stand in for unseen-forks.
  - name: forks
    points: 6
    needs: examples
    cases:
      - name: forks
        generate: {family: forks, rows: 13, columns: 15, seed: 1, count: 4}

  # No path leads to the goal.
  - name: unsolvable
    points: 5
    needs: unseen-forks
    cases:
      - name: key-behind-its-door
        maze: |
          1 7
          *.B.b.X

          0 0
        expect: unsolvable
      - name: door-with-no-key
        maze: |
          1 5
          *rG.X

          0 0
        expect: unsolvable
      - name: no-exit
        maze: |
          2 4
          *..r
          .#R.

          0 0
        expect: unsolvable
      - name: shut-off
        generate: {family: unsolvable, rows: 5, columns: 6, seed: 1}
      - name: near-miss
        generate: {family: near-miss, rows: 7, columns: 8, seed: 1, count: 3}

  # Several mazes in one input. Nothing of one may be left over for the next.
  - name: many-mazes
    points: 8
    needs: unseen
    cases:
      - name: keys-stay-behind
        maze: |
          1 4
          *rRX

          1 4
          *.RX

          1 3
          X.*

          0 0
        expect: [{moves: 3}, unsolvable, {moves: 2}]
      - name: random
        generate: {family: random, rows: 8, columns: 9, mazes: 4, seed: 1, count: 2}
      - name: loop-free
        generate: {family: loop-free, rows: 7, columns: 7, mazes: 12, seed: 1}

  # Mazes that are far from square.
  - name: shapes
    points: 7
    needs: unseen
    cases:
      - name: flattest
        generate: {family: long-path, rows: 1, columns: 9, seed: 1}
      - name: narrowest
        generate: {family: open-field, rows: 9, columns: 1, seed: 1}
      - name: wide
        generate: {family: loop-free, rows: 4, columns: 15, seed: 1, count: 2}
      - name: tall
        generate: {family: loop-free, rows: 15, columns: 4, seed: 1, count: 2}

  # Faults that only size brings out: narrow integers, fixed capacities and searches that are too slow.
  - name: large
    points: 8
    needs: unseen-forks
    cases:
      - name: wide
        generate: {family: long-path, rows: 3, columns: 100, seed: 1}
      - name: tall
        generate: {family: long-path, rows: 100, columns: 3, seed: 1}
      - name: random
        generate: {family: random, rows: 100, columns: 100, seed: 1}
      - name: long-path
        generate: {family: long-path, rows: 100, columns: 100, seed: 1}

  # Students see only the verdicts of a hidden group. Public groups need a pass in this one, so that
  # memorised answers earn little. Its first mazes are easy, for a search with many faults.
  - name: unseen
    points: 14
    hidden: true
    needs: examples
    cases:
      - name: small
        generate: {family: loop-free, rows: 4, columns: 5, seed: 50, count: 2}
      - name: wide
        generate: {family: random, rows: 9, columns: 14, seed: 100, count: 4}
      - name: tall
        generate: {family: random, rows: 14, columns: 9, seed: 200, count: 4}
      - name: ties
        generate: {family: ties, rows: 10, columns: 10, seed: 300, count: 2}
      - name: loop-free
        generate: {family: loop-free, rows: 12, columns: 13, seed: 400, count: 2}
      - name: each-rule
        generate: {family: each-rule, rows: 8, columns: 8, seed: 500, count: 4}
      - name: many-goals
        generate: {family: many-goals, rows: 11, columns: 12, seed: 600, count: 2}
      - name: many-mazes
        generate: {family: random, rows: 10, columns: 11, mazes: 4, seed: 700, count: 2}

  # The answer to an unsolvable maze needs no search, and a walker that never goes back is often lucky. So
  # such points need a pass here. The mazes are many, so that a search with a fault passes some.
  - name: unseen-forks
    points: 10
    hidden: true
    needs: forks
    cases:
      - name: forks
        generate: {family: forks, rows: 13, columns: 15, seed: 900, count: 12}

  - name: unseen-unsolvable
    points: 3
    hidden: true
    needs: unseen-forks
    cases:
      - name: near-miss
        generate: {family: near-miss, rows: 8, columns: 9, seed: 800, count: 2}

# One with no points is advice. Give points only for what your handout demands.
requirements:
  # An answer that is right apart from one slip in printing earns its case's points, and the slip costs these.
  - {check: output-format, points: 10, needs: unseen-forks}
  - {check: no-warnings, needs: examples}
  # - {check: makefile, points: 5, needs: unseen-forks}
  # - {check: memory-safe, points: 5, needs: unseen-forks}
  # - {check: linear-time, points: 10, needs: unseen-forks}
  # - {check: uses-recursion, points: 10, needs: unseen-forks}
  # - {check: no-plain-arrays, points: 5, needs: unseen-forks}
  # - {check: prefer-stl, needs: examples}
