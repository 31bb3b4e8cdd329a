name: Test and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        shell: bash
        run: |
          python -m pip install -r requirements/tools.txt
          python -m pytest
          python -m PyInstaller --noconfirm build.spec
      # An artifact loses its files' permissions, and a tar file keeps them.
      - run: tar -czf spamdesk.tar.gz -C dist .
      - uses: actions/upload-artifact@v4
        with:
          name: spamdesk-${{ runner.os }}
          path: spamdesk.tar.gz
