name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: ci/test -DMAZEGRADE_WERROR=ON
        env:
          MAZEGRADE_REQUIRE_TOOLS: 1

  lint:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      # With no git, the checkout would be a plain folder.
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - name: Install micromamba, with which ci/lint-workflows fetches actionlint
        uses: mamba-org/setup-micromamba@v2
      - run: git config --global --add safe.directory "$PWD" && ci/lint

  package:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Grade the reference solver through the action, which builds mazegrade
        uses: ./ci/action
        with:
          submission: reference/turns
      - run: sudo apt-get update && sudo apt-get install -y debootstrap debian-archive-keyring
      - name: Run the kits in a bare system
        run: sudo ci/try-kits "$RUNNER_TEMP/mazegrade/bin/mazegrade"
      - name: Install from a clone and from the package
        run: ci/setup && sudo ci/try-install
