version: 1
kind: turns
secret: word
limits: &usual {time: 2s, memory: 64MiB}
groups:
  - name: basics
    points: 2.5
    cases:
      - name: inline
        maze: |
          S?
          L*
        expect: {moves: 1}
  - name: unseen
    scoring: all
    hidden: true
    needs: basics
    limits: *usual
    cases:
      - {name: random, generate: {family: random, rows: 3, columns: 4, seed: 1, count: 2}}
requirements:
  - {check: linear-time, points: 10, needs: unseen}
