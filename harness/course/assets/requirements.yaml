# One with no points is advice. Give points only for what your handout demands.
requirements:
  - {check: no-warnings, needs: examples}
  # - {check: makefile, points: 5, needs: {search}}
  # - {check: memory-safe, points: 5, needs: {search}}
  # - {check: linear-time, points: 10, needs: {search}}
  # - {check: uses-recursion, points: 10, needs: {search}}
  # - {check: no-plain-arrays, points: 5, needs: {search}}
  # - {check: prefer-stl, needs: examples}
