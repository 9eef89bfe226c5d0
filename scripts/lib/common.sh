# shellcheck shell=bash
# shellcheck disable=SC2034 # its variables are for the scripts that source it
# The start of every script: strict mode, the checkout ($top), a temporary
# folder ($scratch) and a folder for downloads that outlive the run ($cache).
set -euo pipefail

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export PG_CONFIG=${PG_CONFIG:-pg_config}
export PYTHONDONTWRITEBYTECODE=1
# The builds that scripts start take no options from a calling make.
unset MAKEFLAGS MAKELEVEL MFLAGS

# Root's servers run as nobody, who cannot read root's home.
if [ "$(id -u)" = 0 ]; then
    cache=${WRANGLE_CACHE:-/var/cache/wrangle}
else
    cache=${WRANGLE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/wrangle}
fi

scratch=$(mktemp -d)
exit_hooks=()

# on_exit FUNCTION: runs before $scratch is removed, the latest first.
on_exit() {
    exit_hooks=("$1" "${exit_hooks[@]}")
}

run_exit_hooks() {
    local hook
    for hook in "${exit_hooks[@]}"; do
        "$hook" || true
    done
    rm -rf "$scratch"
}
trap run_exit_hooks EXIT

say() {
    echo "$*" >&2
}

die() {
    say "error: $*"
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

postgres_major() {
    "$PG_CONFIG" --version | sed -E 's/[^0-9]*([0-9]+).*/\1/'
}
