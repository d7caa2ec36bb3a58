name: Test

on:
  pull_request:
  push:
    branches: [main]
  schedule:
    - cron: "0 3 * * 1"

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: "1.27"
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - name: Test
        run: PATH="$RUNNER_TEMP/bin:$PATH" tools/test ${{ github.event_name == 'schedule' && '--full' || '' }}

  metal:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v6
      - run: brew install spirv-tools
      - name: Give the examples' Metal to Apple's compiler
        run: tools/bazel build //examples/... --extra_toolchains=//toolchains/xcode:metal
