# From corner to corner: 100 points for answers.
# Nobody writes expected answers, and `expect` only guards against a mistyped maze.
# After a change, `mazegrade audit --suite FILE` says which known mistakes the cases let through.
version: 1
kind: corners

# Mixed into the seeds of hidden groups. Anyone who knows it can make the hidden mazes.
secret: public

groups:
  # All else needs a pass here. These mazes are few, so a program that never ends is soon done with.
  - name: examples
    points: 6
    cases:
      - name: example
        maze: |
          **X****
          X*X*XX*
          ****X**
          *XXXX*X
          ***XX**
        expect: {moves: 16}
      - name: round-a-corner
        maze: |
          ***
          XX*
          XX*
        expect: {moves: 4}
      - name: either-way   # Any path passes, but it is one path.
        maze: |
          ***
          *X*
          ***
        expect: {moves: 4}

  # One rule at a time. Every group but `large` keeps to small mazes, so that a slow program loses only there.
  - name: rules
    points: 16
    needs: unseen
    cases:
      - name: one-cell
        maze: |
          *
        expect: {moves: 0}
      - name: dead-ends   # They get no mark.
        maze: |
          *****
          *X*XX
          *X***
          *XXX*
        expect: {moves: 7}
      - name: every-direction
        maze: |
          *X***
          *X*X*
          ***X*
          XXX**
          XXX*X
          XXX**
        expect: {moves: 15}
      - name: each-rule
        generate: {family: each-rule, rows: 5, columns: 5, seed: 0, count: 7}

  # Many ways lead to the goal, and any of them passes. Mazes with loops are tiny throughout, since a
  # right program that backtracks takes exponential time on them.
  - name: ties
    points: 10
    needs: unseen-forks
    cases:
      - name: open-field
        generate: {family: open-field, rows: 4, columns: 4, seed: 1}
      - name: ties
        generate: {family: ties, rows: 4, columns: 4, seed: 1, count: 3}
      - name: loops
        generate: {family: loops, rows: 5, columns: 5, seed: 1, count: 3}

  # Only a search gets through these. In a student kit, they stand in for unseen-forks.
  - name: forks
    points: 6
    needs: examples
    cases:
      - name: forks
        generate: {family: forks, rows: 13, columns: 15, seed: 1, count: 4}

  # No path leads to the goal.
  - name: unsolvable
    points: 6
    needs: unseen-forks
    cases:
      - name: wall-between
        maze: |
          **X**
          **X**
          **X**
        expect: unsolvable
      - name: only-a-diagonal
        maze: |
          *X
          X*
        expect: unsolvable
      - name: start-is-a-wall
        maze: |
          X**
          ***
        expect: unsolvable
      - name: goal-is-a-wall
        maze: |
          ***
          **X
        expect: unsolvable
      - name: shut-off
        generate: {family: unsolvable, rows: 5, columns: 5, seed: 1}
      - name: near-miss
        generate: {family: near-miss, rows: 5, columns: 5, seed: 1, count: 3}

  # Mazes that are far from square.
  - name: shapes
    points: 8
    needs: unseen
    cases:
      - name: flattest
        generate: {family: long-path, rows: 1, columns: 9, seed: 1}
      - name: narrowest
        generate: {family: open-field, rows: 5, columns: 1, seed: 1}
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
        generate: {family: long-path, rows: 3, columns: 1100, seed: 1}
      - name: tall
        generate: {family: long-path, rows: 1100, columns: 3, seed: 1}
      - name: loop-free
        generate: {family: loop-free, rows: 40, columns: 50, seed: 1}
      - name: long-path
        generate: {family: long-path, rows: 260, columns: 260, seed: 1}

  # Students see only the verdicts of a hidden group. Public groups need a pass in this one, so that
  # memorised answers earn little. Its first mazes are easy, for a search with many faults.
  - name: unseen
    points: 16
    hidden: true
    needs: examples
    cases:
      - name: small
        generate: {family: loop-free, rows: 4, columns: 5, seed: 50, count: 2}
      - name: wide
        generate: {family: loop-free, rows: 9, columns: 14, seed: 100, count: 4}
      - name: tall
        generate: {family: loop-free, rows: 14, columns: 9, seed: 200, count: 4}
      - name: ties
        generate: {family: ties, rows: 4, columns: 4, seed: 300, count: 2}
      - name: random
        generate: {family: random, rows: 4, columns: 5, seed: 400, count: 2}
      - name: each-rule
        generate: {family: each-rule, rows: 5, columns: 5, seed: 500, count: 4}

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
    points: 4
    hidden: true
    needs: unseen-forks
    cases:
      - name: near-miss
        generate: {family: near-miss, rows: 5, columns: 5, seed: 800, count: 2}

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
