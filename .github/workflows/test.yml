name: Test and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        # Wine is left out, since Windows itself is in the matrix.
        run: .ci/run --without-wine
      - if: runner.os != 'Linux'
        shell: bash
        run: |
          python -m pip install -r requirements/tools.txt
          python -m pytest
          python -m PyInstaller --noconfirm build.spec
      # An artifact loses its files' permissions, and a tar file keeps them.
      - run: tar -czf spamdesk.tar.gz -C dist .
      - uses: actions/upload-artifact@v6
        with:
          name: spamdesk-${{ runner.os }}
          path: spamdesk.tar.gz
