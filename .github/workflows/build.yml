name: Build, test and package

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: Linux, runner: ubuntu-24.04, shell: bash, package: build/*.deb }
          - { name: macOS, runner: macos-15, shell: bash, package: build/*.dmg }
          - { name: Windows, runner: windows-2025, shell: "msys2 {0}", package: build/chaoslab-*-win64.exe }
    defaults:
      run:
        shell: ${{ matrix.shell }}
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'Windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
      # The package comes first, so that there is one to try even if a test fails.
      - name: Build and package
        run: ./run package
      - uses: actions/upload-artifact@v4
        with:
          name: chaoslab-${{ matrix.name }}
          path: ${{ matrix.package }}
          if-no-files-found: error
      - name: Test
        run: ./run test
