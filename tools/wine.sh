#!/usr/bin/env bash
# Runs Windows Python under Wine, after setting it up: wine.sh [ARGUMENTS].
# It takes about 2 GB in the user's cache folder, and needs a display.
set -euo pipefail
cd "$(dirname "$0")/.."

home=${SPAMDESK_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/spamdesk-wine}
python=$home/python
export WINEPREFIX=$home/prefix WINEPATH="Z:$python;Z:$python/Library/bin"
export WINEDLLOVERRIDES="mscoree,mshtml=" WINEDEBUG=-all LANG=C.UTF-8

if [ ! -f "$python/python.exe" ]; then
    if ! command -v micromamba >/dev/null; then
        echo "wine.sh: please install micromamba, which fetches Python" >&2
        exit 1
    fi
    micromamba create --yes --quiet --prefix "$python" --platform win-64 \
        --channel conda-forge python=3.11 tk >/dev/null
fi
if ! cat requirements/*.txt | cmp -s - "$home/installed"; then
    # pip reads platform markers for Linux, so Windows' extras are named here.
    "${PYTHON:-python3}" -m pip install -qq --upgrade --only-binary=:all: \
        --platform win_amd64 --python-version 3.11 \
        --target "$python/Lib/site-packages" -r requirements/test.txt \
        "$(grep ^pyinstaller requirements/tools.txt)" \
        colorama pefile pywin32-ctypes
    cat requirements/*.txt >"$home/installed"
fi

# Windows needs fixed addresses, and Debian's Wine does not reserve them. Now
# and then a randomly placed process covers one, and fails to start.
wine=(wine)
if setarch --addr-no-randomize true 2>/dev/null; then
    wine=(setarch --addr-no-randomize wine)
fi
if [ ! -d "$WINEPREFIX" ]; then
    "${wine[@]}" wineboot --init >/dev/null 2>&1
    "${wine[@]}" winecfg -v win10 >/dev/null 2>&1
fi

# Every Windows has Arial, which letters pictures. Wine has no font there.
fonts=$WINEPREFIX/drive_c/windows/Fonts
if [ ! -f "$fonts/arial.ttf" ]; then
    cp "$(fc-match --format '%{file}' 'DejaVu Sans')" "$fonts/arial.ttf"
    cp "$(fc-match --format '%{file}' 'DejaVu Sans:bold')" "$fonts/arialbd.ttf"
fi

# Windows Python dies at once if its streams are files, so they are pipes.
: | "${wine[@]}" "$python/python.exe" "$@" 2>&1 | cat
