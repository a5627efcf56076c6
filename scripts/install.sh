# Sourced by the other scripts, which set $root. `install REQUIREMENT` leaves .venv ready to use.

fail() {
    echo "$1" >&2
    exit 1
}

find_python() {
    probe='import sys; sys.version_info < (3, 11) and sys.exit(1); print(sys.executable)'
    for name in ${PYTHON:-python3 python3.13 python3.12 python3.11 python}; do
        # Asked from outside the clone, where pyenv would insist on the .python-version meant for Heroku.
        if python=$(cd / && "$name" -c "$probe" 2>/dev/null); then
            return
        fi
    done
    fail "Python 3.11 or newer is needed: install it from python.org, or name yours with PYTHON=/path/to/python"
}

make_venv() {
    find_python
    "$python" -c 'import ensurepip, venv' 2>/dev/null ||
        fail "Python's venv module is missing: on Debian or Ubuntu, run: sudo apt install python3-venv"
    # A pip that is there and doesn't run means that the clone was moved, or its Python removed.
    [ ! -e "$root/.venv/bin/pip" ] || rm -r "$root/.venv"
    "$python" -m venv "$root/.venv"
}

install() {
    # The folder is part of the stamp because a virtual environment does not survive a move.
    stamp=$(echo "$root" | cat - "$root/pyproject.toml" "$root/requirements.txt" | cksum)
    if grep -qsxF "$stamp $1" "$root/.venv/installed" && [ -x "$root/.venv/bin/python" ]; then
        return
    fi
    "$root/.venv/bin/pip" --version >/dev/null 2>&1 || make_venv
    echo "Installing into .venv. This takes a minute or two, once."
    grep == "$root/requirements.txt" >"$root/.venv/pins.txt"
    (cd "$root" && .venv/bin/pip install --quiet --disable-pip-version-check -c .venv/pins.txt -e "$1") ||
        fail "Installing failed, as pip says above. Check the network and run this again."
    printf '%s\n' "$stamp ." "$stamp $1" >"$root/.venv/installed"
}

install_node_modules() {
    if ! cmp -s "$root/package-lock.json" "$root/node_modules/.installed"; then
        (cd "$root" && npm ci --no-audit --no-fund --ignore-scripts --loglevel=error)
        cp "$root/package-lock.json" "$root/node_modules/.installed"
    fi
}
