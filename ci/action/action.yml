name: mazegrade
description: Grade a maze submission, with annotations on its lines and a summary of the run
inputs:
  submission:
    description: The folder or archive to grade
    default: .
  suite:
    description: turns, walls, or a suite's YAML file
    default: turns
  report:
    description: A further report to write, as FORMAT=FILE
    default: ''
  min-score:
    description: The score at which the job passes, in points or as 80%. Without one, everything must pass
    default: ''
  program:
    description: A mazegrade that is already built. Without one, it is built once and then cached
    default: ''
runs:
  using: composite
  steps:
    - id: sources
      if: inputs.program == ''
      shell: bash
      run: echo "hash=$("$GITHUB_ACTION_PATH/hash")" >>"$GITHUB_OUTPUT"
    - id: cache
      if: inputs.program == ''
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/mazegrade/bin
        key: mazegrade-${{ runner.arch }}-${{ steps.sources.outputs.hash }}
    - name: Build mazegrade
      if: inputs.program == '' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: |
        "$GITHUB_ACTION_PATH/../setup"
        cmake -S "$GITHUB_ACTION_PATH/../.." -B "$RUNNER_TEMP/mazegrade" -DMAZEGRADE_TESTS=OFF
        cmake --build "$RUNNER_TEMP/mazegrade" --parallel "$(nproc)"
    # Saved now, since the job fails whenever the submission falls short.
    - if: inputs.program == '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/mazegrade/bin
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - name: Grade
      shell: bash
      env:
        PROGRAM: ${{ inputs.program }}
        SUBMISSION: ${{ inputs.submission }}
        SUITE: ${{ inputs.suite }}
        REPORT: ${{ inputs.report }}
        MIN_SCORE: ${{ inputs.min-score }}
      run: |
        "${PROGRAM:-$RUNNER_TEMP/mazegrade/bin/mazegrade}" check "$SUBMISSION" --suite "$SUITE" --require-tools \
          --report github ${REPORT:+--report "$REPORT"} ${MIN_SCORE:+--min-score "$MIN_SCORE"}
