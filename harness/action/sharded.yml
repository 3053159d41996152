# Copy this to .github/workflows/ in a project that has loopcheck as a submodule in tools/loopcheck.
name: Event loop conformance
on: [push, pull_request]
permissions:
  contents: read

jobs:
  # It fills the cache. This matters most for a native loop, whose shards would each compile.
  set-up:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          submodules: true
      - uses: ./tools/loopcheck
        with:
          command: ./my-runtime {}
          set-up-only: true

  shard:
    needs: set-up
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6
        with:
          submodules: true
      - run: make my-runtime
      - uses: ./tools/loopcheck
        with:
          command: ./my-runtime {}
          expect: known-failures.toml
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}

  verdict:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          submodules: true
      - uses: ./tools/loopcheck
        with:
          merge: true
