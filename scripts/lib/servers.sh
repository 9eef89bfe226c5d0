# shellcheck shell=bash
# Throwaway servers, all stopped and removed when the script ends:
#
#   stage_postgres; install_wrangle      once for each $PG_CONFIG
#   create_server a; start_server a      once for each server
#
# Server NAME has its socket, log and data folder in $scratch/NAME.
#
#   WRANGLE_BUILD    a folder that keeps the build between runs
#   WRANGLE_WRAPPER  words to put before pg_ctl start, such as a Valgrind call
#   COPT             more compiler options

# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=scripts/lib/setup.sh
source "$top/scripts/lib/setup.sh"

chmod a+x "$scratch"
# Nothing in the environment may lead a client to another server.
unset PGSERVICE PGHOSTADDR PGDATA PGSSLMODE PGREQUIREPEER

# PostgreSQL refuses to run as root.
as_server() {
    if [ "$(id -u)" = 0 ]; then
        (cd / && setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups "$@")
    else
        "$@"
    fi
}

# Makes a private installation of $PG_CONFIG's PostgreSQL, and sets
#
#   stage       the DESTDIR under which to install extensions
#   server_bin  the folder of its programs
#
# A server finds its files relative to its binary, so copied binaries beside
# links to everything else are enough. conda-forge's builds always look in
# their prefix: from 18 on a setting redirects them, and before that we install
# into the prefix, if it is in our own cache.
stage_postgres() {
    local folder bindir
    need_postgres
    bindir=$("$PG_CONFIG" --bindir)
    PATH=$bindir:$PATH
    stage=$(mktemp -d "$scratch/stage.XXX")
    server_bin=$stage$bindir

    for folder in "$bindir" "$("$PG_CONFIG" --sharedir)" "$("$PG_CONFIG" --pkglibdir)"; do
        mkdir -p "$stage$folder"
        find "$folder/" -mindepth 1 -maxdepth 1 ! -name bitcode ! -name pgxs \
            -exec cp -Rsf -t "$stage$folder" {} +
    done
    cp --remove-destination "$bindir"/{postgres,initdb,pg_ctl} "$server_bin"
    find "$stage" -name 'wrangle*' -type l -delete
    chmod -R a+rX "$stage"

    if [ "$(postgres_major)" -lt 18 ] && [ -d "$bindir/../conda-meta" ]; then
        [[ $bindir == "$cache"/* ]] ||
            die "$bindir cannot be staged; use make test-versions VERSIONS=$(postgres_major)"
        stage='' server_bin=$bindir
    fi
}

# make_wrangle [ARGUMENT...]: runs PGXS out of tree, in $build.
make_wrangle() {
    build=${WRANGLE_BUILD:-$scratch/build-$(postgres_major)}
    mkdir -p "$build"
    # Objects from another server or other options must not be reused.
    echo "$("$PG_CONFIG" --bindir) ${CC:-} ${COPT:-}" >"$scratch/built-for"
    cmp -s "$scratch/built-for" "$build/built-for" || {
        find "$build/" \( -name '*.o' -o -name wrangle.so \) -delete
        cp "$scratch/built-for" "$build"
    }
    # The link spares make a path that may hold spaces.
    ln -sfn "$top" "$build/source"
    make -s -C "$build" -f source/Makefile with_llvm=no ${CC:+"CC=$CC"} "$@"
}

install_wrangle() {
    (umask 022 && make_wrangle -j"$(nproc)" DESTDIR="$stage" install)
}

# create_server_folder NAME: for a server whose data comes from elsewhere, such
# as pg_basebackup. It will run the installation that was staged last.
create_server_folder() {
    mkdir -m 700 "$scratch/$1"
    ln -s "$server_bin" "$scratch/$1/bin"
    [ "$(id -u)" != 0 ] || chown nobody "$scratch/$1"
}

# create_server NAME [INITDB OPTION...]
create_server() {
    local data=$scratch/$1/data
    create_server_folder "$1"
    as_server "$server_bin/initdb" -D "$data" -U postgres -A trust \
        -E UTF8 --no-locale --no-sync "${@:2}" >/dev/null
    cat >>"$data/postgresql.conf" <<CONF
listen_addresses = ''
fsync = off
CONF
    [ "$(postgres_major)" -lt 18 ] || cat >>"$data/postgresql.conf" <<CONF
extension_control_path = '$stage$("$PG_CONFIG" --sharedir):\$system'
dynamic_library_path = '$stage$("$PG_CONFIG" --pkglibdir):\$libdir'
CONF
}

# use_server NAME: points clients at a running server.
use_server() {
    PGPORT=$(sed -n 4p "$scratch/$1/data/postmaster.pid")
    export PGHOST=$scratch/$1 PGPORT PGUSER=postgres PGDATABASE=postgres
    export WRANGLE_SERVER_LOG=$scratch/$1/log
}

# start_server NAME [POSTGRES OPTION...]: starts it and points clients at it.
# For TCP, pass: -h 127.0.0.1 -p "$(free_port)"
start_server() {
    local folder=$scratch/$1 options=(-k "$scratch/$1" -p 5432 "${@:2}") wrapper
    read -ra wrapper <<<"${WRANGLE_WRAPPER:-}"
    as_server "${wrapper[@]}" "$folder/bin/pg_ctl" -D "$folder/data" \
        -l "$folder/log" -o "${options[*]@Q}" -s start || {
        cat "$folder/log" >&2
        return 1
    }
    use_server "$1"
}

# stop_server NAME [MODE]
stop_server() {
    as_server "$scratch/$1/bin/pg_ctl" -D "$scratch/$1/data" -m "${2:-fast}" -s stop
}

stop_all_servers() {
    local folder
    for folder in "$scratch"/*; do
        [ ! -f "$folder/data/postmaster.pid" ] || stop_server "${folder##*/}" immediate
    done
}
on_exit stop_all_servers

free_port() {
    python3 -c 'import socket
print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}
