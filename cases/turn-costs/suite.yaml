# Turning is dear: 100 points for answers.
# Nobody writes expected answers, and `expect` only guards against a mistyped maze.
# After a change, `mazegrade audit --suite FILE` says which known mistakes the cases let through.
version: 1
kind: turn-costs

# Mixed into the seeds of hidden groups. Anyone who knows it can make the hidden mazes.
secret: public

groups:
  # All else needs a pass here. These mazes are few, so a program that never ends is soon done with.
  - name: examples
    points: 6
    cases:
      - name: example
        maze: |
          #########
          #...#..E#
          #.#.#.#.#
          #.#...#.#
          #.###.#.#
          #S......#
          #########
        expect: {cost: 1010}
      - name: straight-on
        maze: |
          ######
          #S..E#
          ######
        expect: {cost: 3}
      - name: one-turn
        maze: |
          #####
          ###E#
          #S..#
          #####
        expect: {cost: 1003}

  # One rule at a time. Every group but `large` keeps to small mazes, so that a slow program loses only there.
  - name: rules
    points: 18
    needs: unseen
    cases:
      - name: turn-first   # The walker starts facing east.
        maze: |
          ###
          #E#
          #S#
          ###
        expect: {cost: 1001}
      - name: turn-round   # That is two quarter turns.
        maze: |
          #####
          #E.S#
          #####
        expect: {cost: 2002}
      - name: longer-with-fewer-turns
        maze: |
          ########
          ###E...#
          ##..##.#
          #..###.#
          #S.....#
          ########
        expect: {cost: 2011}
      - name: the-heading-counts   # The cheapest way to a cell may face the wrong way.
        maze: |
          ########
          #E#....#
          #....#.#
          ####.S.#
          ########
        expect: {cost: 5006}
      - name: each-rule
        generate: {family: each-rule, rows: 8, columns: 9, seed: 0, count: 13}
      - name: cheaper-way-comes-later
        maze: |
          ######
          #...##
          #.#.E#
          #.##.#
          #S.#.#
          ##...#
          ######
        expect: {cost: 3007}

  # Many ways lead to the goal, and any of the best passes.
  - name: ties
    points: 12
    needs: unseen-forks
    cases:
      - name: open-field
        generate: {family: open-field, rows: 8, columns: 9, seed: 1}
      - name: ties
        generate: {family: ties, rows: 10, columns: 11, seed: 1, count: 3}
      - name: loops
        generate: {family: loops, rows: 11, columns: 13, seed: 1, count: 3}

  # Only a search gets through these. In a student kit, they stand in for unseen-forks.
  - name: forks
    points: 6
    needs: examples
    cases:
      - name: forks
        generate: {family: forks, rows: 15, columns: 17, seed: 1, count: 4}

  # Mazes that are far from square.
  - name: shapes
    points: 9
    needs: unseen
    cases:
      - name: flattest
        generate: {family: long-path, rows: 3, columns: 11, seed: 1}
      - name: narrowest
        generate: {family: open-field, rows: 11, columns: 3, seed: 1}
      - name: wide
        generate: {family: loop-free, rows: 6, columns: 17, seed: 1, count: 2}
      - name: tall
        generate: {family: loop-free, rows: 17, columns: 6, seed: 1, count: 2}

  # Faults that only size brings out: narrow integers, fixed capacities and searches that are too slow.
  - name: large
    points: 9
    needs: unseen-forks
    cases:
      - name: wide
        generate: {family: long-path, rows: 5, columns: 141, seed: 1}
      - name: tall
        generate: {family: long-path, rows: 141, columns: 5, seed: 1}
      - name: random
        generate: {family: random, rows: 141, columns: 141, seed: 1}
      - name: long-path
        generate: {family: long-path, rows: 141, columns: 141, seed: 1}

  # Students see only the verdicts of a hidden group. Public groups need a pass in this one, so that
  # memorised answers earn little. Its first mazes are easy, for a search with many faults.
  - name: unseen
    points: 18
    hidden: true
    needs: examples
    cases:
      - name: small
        generate: {family: loop-free, rows: 6, columns: 7, seed: 50, count: 2}
      - name: wide
        generate: {family: random, rows: 11, columns: 16, seed: 100, count: 4}
      - name: tall
        generate: {family: random, rows: 16, columns: 11, seed: 200, count: 4}
      - name: ties
        generate: {family: ties, rows: 12, columns: 12, seed: 300, count: 2}
      - name: loop-free
        generate: {family: loop-free, rows: 14, columns: 15, seed: 400, count: 2}
      - name: each-rule
        generate: {family: each-rule, rows: 10, columns: 10, seed: 500, count: 4}

  # A walker that never goes back is often lucky, so the points that it could get need a pass here.
  # The mazes are many, so that a search with a fault passes some.
  - name: unseen-forks
    points: 12
    hidden: true
    needs: forks
    cases:
      - name: forks
        generate: {family: forks, rows: 15, columns: 17, seed: 900, count: 12}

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
