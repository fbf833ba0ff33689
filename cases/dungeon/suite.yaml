# A dungeon of many levels: 100 points for answers.
# Nobody writes expected answers, and `expect` only guards against a mistyped maze.
# After a change, `mazegrade audit --suite FILE` says which known mistakes the cases let through.
version: 1
kind: dungeon

# Mixed into the seeds of hidden groups. Anyone who knows it can make the hidden mazes.
secret: public

groups:
  # All else needs a pass here. These mazes are few, so a program that never ends is soon done with.
  - name: examples
    points: 5
    cases:
      - name: example
        maze: |
          3 3 4
          S..#
          ##.#
          ....

          ####
          ####
          .###

          E...
          .###
          .###

          0 0 0
        expect: {moves: 10}
      - name: one-level
        maze: |
          1 3 3
          S..
          ##.
          E..

          0 0 0
        expect: {moves: 6}
      - name: next-level
        maze: |
          2 2 2
          S#
          ##

          E#
          ##

          0 0 0
        expect: {moves: 1}

  # One rule at a time. Every group but `large` keeps to small mazes, so that a slow program loses only there.
  - name: rules
    points: 15
    needs: unseen
    cases:
      - name: previous-level
        maze: |
          3 1 2
          E.

          #.

          S.

          0 0 0
        expect: {moves: 4}
      - name: under-the-wall
        maze: |
          2 1 3
          S#E

          ...

          0 0 0
        expect: {moves: 4}
      - name: shorter-by-another-level
        maze: |
          2 4 3
          S#E
          .#.
          .#.
          ...

          ...
          ###
          ###
          ###

          0 0 0
        expect: {moves: 4}
      - name: each-rule
        generate: {family: each-rule, rows: 6, columns: 7, levels: 3, seed: 0, count: 10}

  # Many ways lead to the goal, and any of the best passes.
  - name: ties
    points: 9
    needs: unseen-forks
    cases:
      - name: open-field
        generate: {family: open-field, rows: 6, columns: 7, levels: 3, seed: 1}
      - name: ties
        generate: {family: ties, rows: 8, columns: 9, levels: 3, seed: 1, count: 3}
      - name: loops
        generate: {family: loops, rows: 9, columns: 11, levels: 3, seed: 1, count: 3}

  # Only a search gets through these. In a student kit, they stand in for unseen-forks.
  - name: forks
    points: 6
    needs: examples
    cases:
      - name: forks
        generate: {family: forks, rows: 13, columns: 15, levels: 3, seed: 1, count: 4}

  # No path leads to the goal.
  - name: unsolvable
    points: 5
    needs: unseen-forks
    cases:
      - name: solid-level
        maze: |
          3 1 2
          S.

          ##

          .E

          0 0 0
        expect: unsolvable
      - name: only-a-diagonal
        maze: |
          2 1 2
          S#

          #E

          0 0 0
        expect: unsolvable
      - name: shut-off
        generate: {family: unsolvable, rows: 5, columns: 6, levels: 3, seed: 1}
      - name: near-miss
        generate: {family: near-miss, rows: 7, columns: 8, levels: 3, seed: 1, count: 3}

  # Several mazes in one input. Nothing of one may be left over for the next.
  - name: many-mazes
    points: 8
    needs: unseen
    cases:
      - name: three-dungeons
        maze: |
          2 1 2
          S.

          #E

          2 1 2
          S#

          #E

          1 1 4
          E..S

          0 0 0
        expect: [{moves: 2}, unsolvable, {moves: 3}]
      - name: random
        generate: {family: random, rows: 8, columns: 9, levels: 3, mazes: 4, seed: 1, count: 2}
      - name: loop-free
        generate: {family: loop-free, rows: 7, columns: 7, levels: 3, mazes: 12, seed: 1}

  # Mazes that are far from square.
  - name: shapes
    points: 7
    needs: unseen
    cases:
      - name: flattest
        generate: {family: long-path, rows: 1, columns: 9, levels: 1, seed: 1}
      - name: narrowest
        generate: {family: open-field, rows: 9, columns: 1, levels: 1, seed: 1}
      - name: wide
        generate: {family: loop-free, rows: 4, columns: 15, levels: 3, seed: 1, count: 2}
      - name: tall
        generate: {family: loop-free, rows: 15, columns: 4, levels: 3, seed: 1, count: 2}
      - name: deep
        generate: {family: loop-free, rows: 3, columns: 3, levels: 9, seed: 1}

  # Faults that only size brings out: narrow integers, fixed capacities and searches that are too slow.
  - name: large
    points: 8
    needs: unseen-forks
    cases:
      - name: random
        generate: {family: random, rows: 30, columns: 30, levels: 30, seed: 1}
      - name: long-path
        generate: {family: long-path, rows: 30, columns: 30, levels: 9, seed: 1}

  # Students see only the verdicts of a hidden group. Public groups need a pass in this one, so that
  # memorised answers earn little. Its first mazes are easy, for a search with many faults.
  - name: unseen
    points: 14
    hidden: true
    needs: examples
    cases:
      - name: small
        generate: {family: loop-free, rows: 4, columns: 5, levels: 3, seed: 50, count: 2}
      - name: wide
        generate: {family: random, rows: 9, columns: 14, levels: 3, seed: 100, count: 4}
      - name: tall
        generate: {family: random, rows: 14, columns: 9, levels: 3, seed: 200, count: 4}
      - name: ties
        generate: {family: ties, rows: 10, columns: 10, levels: 3, seed: 300, count: 2}
      - name: loop-free
        generate: {family: loop-free, rows: 12, columns: 13, levels: 3, seed: 400, count: 2}
      - name: each-rule
        generate: {family: each-rule, rows: 8, columns: 8, levels: 3, seed: 500, count: 4}
      - name: many-mazes
        generate: {family: random, rows: 10, columns: 11, levels: 3, mazes: 4, seed: 700, count: 2}

  # The answer to an unsolvable maze needs no search, and a walker that never goes back is often lucky. So
  # such points need a pass here. The mazes are many, so that a search with a fault passes some.
  - name: unseen-forks
    points: 10
    hidden: true
    needs: forks
    cases:
      - name: forks
        generate: {family: forks, rows: 13, columns: 15, levels: 3, seed: 900, count: 12}

  - name: unseen-unsolvable
    points: 3
    hidden: true
    needs: unseen-forks
    cases:
      - name: near-miss
        generate: {family: near-miss, rows: 8, columns: 9, levels: 3, seed: 800, count: 2}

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
