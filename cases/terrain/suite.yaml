# The cheapest way across: 100 points for answers.
# Nobody writes expected answers, and `expect` only guards against a mistyped maze.
# After a change, `mazegrade audit --suite FILE` says which known mistakes the cases let through.
version: 1
kind: terrain

# Mixed into the seeds of hidden groups. Anyone who knows it can make the hidden mazes.
secret: public

groups:
  # All else needs a pass here. These mazes are few, so a program that never ends is soon done with.
  - name: examples
    points: 6
    cases:
      - name: example
        maze: |
          4
          g 1
          f 3
          r 5
          m 7
          4 5
          g m m g g
          g f r g m
          g g g f g
          m r g g g
          0 0
          0 4
        expect: {cost: 10}
      - name: next-door
        maze: |
          1
          g 1
          2 2
          g g
          g g
          0 0
          0 1
        expect: {cost: 1}
      - name: straight-across
        maze: |
          2
          g 1
          m 7
          3 4
          m m m m
          g g g g
          m m m m
          1 0
          1 3
        expect: {cost: 3}

  # One rule at a time. Every group but `large` keeps to small mazes, so that a slow program loses only there.
  - name: rules
    points: 18
    needs: unseen
    cases:
      - name: pay-on-leaving   # The start is paid for, and the goal is not.
        maze: |
          3
          g 1
          f 3
          m 7
          1 3
          f g m
          0 0
          0 2
        expect: {cost: 4}
      - name: round-the-mountain
        maze: |
          2
          g 1
          m 7
          2 3
          g m g
          g g g
          0 0
          0 2
        expect: {cost: 4}
      - name: over-the-mountain   # The same map, at other costs.
        maze: |
          2
          g 2
          m 3
          2 3
          g m g
          g g g
          0 0
          0 2
        expect: {cost: 5}
      - name: two-digits
        maze: |
          2
          g 10
          m 45
          3 3
          g m g
          g m g
          g g g
          0 2
          0 0
        expect: {cost: 55}
      - name: each-rule
        generate: {family: each-rule, rows: 6, columns: 7, seed: 0, count: 8}
      - name: start-is-goal
        generate: {family: same-cell, rows: 4, columns: 4, seed: 1}

  # Many ways lead to the goal, and any of the best passes.
  - name: ties
    points: 12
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

  # Mazes that are far from square.
  - name: shapes
    points: 9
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
    points: 9
    needs: unseen-forks
    cases:
      - name: wide
        generate: {family: long-path, rows: 3, columns: 1100, seed: 1}
      - name: tall
        generate: {family: long-path, rows: 1100, columns: 3, seed: 1}
      - name: random
        generate: {family: random, rows: 120, columns: 150, seed: 1}
      - name: long-path
        generate: {family: long-path, rows: 260, columns: 260, seed: 1}

  # Students see only the verdicts of a hidden group. Public groups need a pass in this one, so that
  # memorised answers earn little. Its first mazes are easy, for a search with many faults.
  - name: unseen
    points: 18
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

  # A walker that never goes back is often lucky, so the points that it could get need a pass here.
  # The mazes are many, so that a search with a fault passes some.
  - name: unseen-forks
    points: 12
    hidden: true
    needs: forks
    cases:
      - name: forks
        generate: {family: forks, rows: 13, columns: 15, seed: 900, count: 12}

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
