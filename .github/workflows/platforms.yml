# The harness, refloop and the native cases on real kernels. This workflow has been checked with
# actionlint, but it has never been run.
name: Platforms

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  BUILD_AND_TEST: >-
    cmake -B build -G Ninja -DLOOPCHECK_GTEST_SOURCE="$PWD/googletest" &&
    cmake --build build &&
    ctest --test-dir build --output-on-failure --no-tests=error

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
      - run: scripts/test

  cross-compile:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
      - run: scripts/cross-compile --all

  harness:
    name: harness on ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, windows-2025]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v6
        with:
          node-version: "24.16"
      - run: pip install .
      - name: Real Node must pass
        run: |
          loopcheck run --target node --shard 1/2 --json 1.json
          loopcheck run --target node --shard 2/2 --json 2.json
          loopcheck merge 1.json 2.json --json all.json
          loopcheck compare all.json all.json
          loopcheck report all.json
          loopcheck diff cases/basics/all-waits-for-the-last-timer.cjs --target node

  others:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: macOS, runner: macos-15 }
          - { system: Windows, runner: windows-2025 }
          - { system: Windows with MSVC, runner: windows-2025 }
          - { system: FreeBSD, runner: ubuntu-24.04 }
          - { system: illumos, runner: ubuntu-24.04 }
    steps:
      - uses: actions/checkout@v6
      - uses: actions/checkout@v6
        with:
          repository: google/googletest
          ref: v1.17.0
          path: googletest

      - if: matrix.system == 'macOS'
        run: eval "$BUILD_AND_TEST"

      - if: matrix.system == 'Windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: ucrt64
          pacboy: gcc:p cmake:p ninja:p
      - if: matrix.system == 'Windows'
        shell: msys2 {0}
        run: eval "$BUILD_AND_TEST"

      - if: matrix.system == 'Windows with MSVC'
        shell: bash
        run: |
          cmake -B build -A x64 -DLOOPCHECK_GTEST_SOURCE="$(pwd -W)/googletest" \
            -DCMAKE_CONFIGURATION_TYPES=Release
          cmake --build build --config Release --parallel
          ctest --test-dir build --build-config Release --output-on-failure --no-tests=error

      - if: matrix.system == 'FreeBSD'
        uses: vmactions/freebsd-vm@v1
        with:
          envs: BUILD_AND_TEST
          usesh: true
          prepare: pkg install -y cmake ninja
          run: eval "$BUILD_AND_TEST"

      - if: matrix.system == 'illumos'
        uses: vmactions/omnios-vm@v1
        with:
          envs: BUILD_AND_TEST
          prepare: pkg install build-essential cmake ninja
          run: eval "$BUILD_AND_TEST"
