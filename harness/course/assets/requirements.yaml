# One with no points is advice. Give points only for what your handout demands.
requirements:
  # An answer that is right apart from one slip in printing earns its case's points, and the slip costs these.
  - {check: output-format, points: 10, needs: {search}}
  - {check: no-warnings, needs: examples}
  # - {check: makefile, points: 5, needs: {search}}
  # - {check: memory-safe, points: 5, needs: {search}}
  # - {check: linear-time, points: 10, needs: {search}}
  # - {check: uses-recursion, points: 10, needs: {search}}
  # - {check: no-plain-arrays, points: 5, needs: {search}}
  # - {check: prefer-stl, needs: examples}
