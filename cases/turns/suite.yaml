# The maze with no walls: 100 points, for answers and for the handout's other demands.
# Nobody writes expected paths. Any shortest path passes, and `expect` only guards against a mistyped maze.
# After a change, `mazegrade audit --suite FILE` says which known mistakes the cases let through.
version: 1
kind: turns

# Mixed into the seeds of hidden groups. Anyone who knows it can make the hidden mazes.
secret: public

groups:
  # All else needs a pass here. These mazes have solutions, so a program that prints nothing earns nothing,
  # and they are few, so one that never ends is soon done with.
  - name: handout
    points: 5
    cases:
      - name: example
        maze: |
          LSUR
          ?RXR
          LS*U
          L?RR
        expect: {moves: 4}
      - name: only-a-goal
        maze: |
          *
        expect: {moves: 1}
      - name: straight-in
        maze: |
          XXX
          S*X
          XXX
        expect: {moves: 2}
      - name: four-right-answers
        maze: |
          SSS
          S*S
          SSS
        expect: {moves: 2}

  # One rule at a time. Every group but `large` keeps to small mazes, so that a slow program loses only there.
  - name: cells
    points: 9
    needs: unseen
    cases:
      - name: straight
        maze: |
          XXXXX
          SSS*X
          XXXXX
        expect: {moves: 4}
      - name: left
        maze: |
          XSXX
          XL*X
          XXXX
        expect: {moves: 3}
      - name: right
        maze: |
          XXSX
          X*RX
          XXXX
        expect: {moves: 3}
      - name: u-turn
        maze: |
          URX
          X*X
          XXX
        expect: {moves: 4}
      - name: choice-straight
        maze: |
          XXXX
          S?*X
          XXXX
        expect: {moves: 3}
      - name: choice-left
        maze: |
          XSXX
          X?*X
          XXXX
        expect: {moves: 3}
      - name: choice-right
        maze: |
          XXSX
          X*?X
          XXXX
        expect: {moves: 3}
      - name: choice-back
        maze: |
          XXSX
          X?RX
          XX*X
          XXXX
        expect: {moves: 5}
      - name: trap
        maze: |
          XXXXX
          X*SSS
          XXXXX
        expect: {moves: 4}
      - name: crossing
        generate: {family: crossings, rows: 6, columns: 6, seed: 1, count: 3}

  - name: entries
    points: 9
    needs: unseen
    cases:
      - name: goal-on-an-edge
        maze: |
          XXX
          XX*
          XXX
        expect: {moves: 1}
      - name: goal-in-a-corner
        maze: |
          XXX
          XXX
          *XX
        expect: {moves: 1}
      - name: side
        generate: {family: one-entry, rows: 4, columns: 5, seed: 0, count: 8}
      - name: corner
        generate: {family: one-entry, rows: 5, columns: 4, seed: 8, count: 8}

  - name: shortest
    points: 7
    needs: unseen-forks
    cases:
      - name: nearer-goal-first
        maze: |
          XSXXX
          X*XXX
          XX*SS
          XXXXX
        expect: {moves: 2}
      - name: nearer-goal-last
        maze: |
          XXXXX
          SS*XX
          XXX*X
          XXXSX
        expect: {moves: 2}
      - name: open-field
        generate: {family: open-field, rows: 7, columns: 7}
      - name: ties
        generate: {family: ties, rows: 8, columns: 8, seed: 1, count: 3}
      - name: many-goals
        generate: {family: many-goals, rows: 9, columns: 9, seed: 1, count: 2}
      - name: random
        generate: {family: random, rows: 9, columns: 9, seed: 1, count: 4}

  # Only a search gets through these. In a student kit, they stand in for unseen-forks.
  - name: forks
    points: 5
    needs: handout
    cases:
      - name: forks
        generate: {family: forks, rows: 13, columns: 13, seed: 1, count: 6}

  - name: unsolvable
    points: 4
    needs: unseen-forks
    cases:
      - name: fenced-in
        maze: |
          XXX
          X*X
          XXX
        expect: unsolvable
      - name: no-goal
        maze: |
          S?
          RL
        expect: unsolvable
      - name: turned-away
        maze: |
          XLX
          U*X
          XXX
        expect: unsolvable
      - name: circles
        generate: {family: unsolvable, rows: 5, columns: 5}
      - name: near-miss
        generate: {family: near-miss, rows: 6, columns: 6, seed: 1, count: 2}

  - name: shapes
    points: 5
    needs: unseen
    cases:
      - name: one-row
        maze: |
          SL?X*R
        expect: {moves: 1}
      - name: one-column
        maze: |
          U
          X
          *
          L
        expect: {moves: 1}
      - name: wide-strip
        generate: {family: corridor, rows: 3, columns: 15, seed: 1, count: 2}
      - name: tall-strip
        generate: {family: corridor, rows: 15, columns: 4, seed: 1, count: 2}
      - name: wide
        generate: {family: random, rows: 6, columns: 13, seed: 1}
      - name: tall
        generate: {family: random, rows: 13, columns: 6, seed: 2}

  # Faults that only size brings out: narrow integers, fixed capacities and deep recursion.
  - name: large
    points: 5
    needs: unseen-forks
    cases:
      - name: wide
        generate: {family: corridor, rows: 4, columns: 1100, seed: 1}
      - name: tall
        generate: {family: corridor, rows: 1100, columns: 4, seed: 2}
      - name: random
        generate: {family: random, rows: 45, columns: 60, seed: 1}
      - name: long-path   # More than 65,536 cells, and as many moves.
        generate: {family: long-path, rows: 260, columns: 260, seed: 0}

  # Students see only the verdicts of a hidden group. Public groups need a pass in this one, so that memorised
  # answers earn little. Its mazes all have solutions, and the first two are easy, for a search with many faults.
  - name: unseen
    points: 11
    hidden: true
    needs: handout
    cases:
      - name: two-rows
        generate: {family: random, rows: 2, columns: 9, seed: 50}
      - name: open-field
        generate: {family: open-field, rows: 6, columns: 6, seed: 60}
      - name: wide
        generate: {family: random, rows: 9, columns: 14, seed: 100, count: 4}
      - name: tall
        generate: {family: random, rows: 14, columns: 9, seed: 200, count: 4}
      - name: ties
        generate: {family: ties, rows: 10, columns: 10, seed: 300, count: 2}
      - name: crossing
        generate: {family: crossings, rows: 8, columns: 10, seed: 400, count: 2}
      - name: turn-back
        generate: {family: turn-back, rows: 8, columns: 8, seed: 500, count: 3}
      - name: one-entry
        generate: {family: one-entry, rows: 8, columns: 7, seed: 600, count: 3}
      - name: many-goals
        generate: {family: many-goals, rows: 12, columns: 12, seed: 700, count: 2}

  # Silence is right on an unsolvable maze, an empty program has no arrays, and a walker that never branches is
  # often lucky. So those points need a pass here. The mazes are many, so that a search with a fault passes some.
  - name: unseen-forks
    points: 8
    hidden: true
    needs: forks
    cases:
      - name: forks
        generate: {family: forks, rows: 15, columns: 15, seed: 900, count: 16}

  - name: unseen-unsolvable
    points: 2
    hidden: true
    needs: unseen-forks
    cases:
      - name: near-miss
        generate: {family: near-miss, rows: 8, columns: 9, seed: 800, count: 2}

# One with no points is advice.
requirements:
  - {check: makefile, points: 5, needs: unseen-forks}
  - {check: linear-time, points: 10, needs: unseen-forks}
  - {check: no-plain-arrays, points: 5, needs: unseen-forks}
  - {check: prefer-stl, needs: handout}
  - {check: no-warnings, needs: handout}
  # An answer that is right apart from one slip in printing earns its case's points, and the slip costs these.
  - {check: output-format, points: 10, needs: unseen-forks}
