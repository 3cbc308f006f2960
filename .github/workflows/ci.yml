name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    name: ${{ matrix.image }}
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # The linters' verdicts change with their versions, so only Debian 12 runs them.
          - image: debian:12
            command: .ci/run
          - image: debian:13
            command: make verify && make test
    container:
      image: ${{ matrix.image }}
      # The tests end processes, and need their orphans reaped.
      options: --init
    steps:
      - name: Install git and make
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - name: Trust the checkout, which another user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Test and prove
        run: ${{ matrix.command }}
      - name: Write the proof report
        run: make proof-report
      - uses: actions/upload-artifact@v4
        with:
          name: proof-report-${{ strategy.job-index }}
          path: build/proof-report.*
