kind: walls
run: java Main {maze}
provide: []
spacing: any
feedback: brief
groups:
  - name: "loops"
    accept: any-path
    cases:
      - name: cut-off
        expect: unsolvable
        maze: |
          Rows: 1
          Cols: 3
          Start: (0,0)
          Finish: (0,2)
          (0,0)
          (0,2)
