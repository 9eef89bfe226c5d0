# shellcheck shell=bash
# Installs what a script needs, or names what is missing.
: "${scratch:?needs common.sh}" "${cache:?}" "${top:?}"

supported_majors=(15 16 17 18)

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Targets that run side by side take turns, since apt fails if it is busy.
run_apt() {
    as_root flock /var/lib/apt env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@"
}

# update_package_lists WHAT: dies, naming WHAT, where we cannot install.
update_package_lists() {
    has apt-get || die "please install $1"
    [ "$(id -u)" = 0 ] || has sudo || die "please have root install $1"
    [ ! -e "$scratch/lists-updated" ] || return 0
    say "Updating the package lists, to install $1"
    run_apt update >&2
    touch "$scratch/lists-updated"
}

# need_packages PACKAGE...: Debian or Ubuntu packages.
need_packages() {
    local package missing=()
    for package; do
        [ "$(dpkg-query -Wf '${db:Status-Status}' "$package" 2>&1)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    update_package_lists "${missing[*]}"
    say "Installing ${missing[*]}"
    run_apt install --no-install-recommends "${missing[@]}" </dev/null >&2
}

# need_command COMMAND [PACKAGE...]
need_command() {
    has "$1" && return
    [ $# = 1 ] || shift
    need_packages "$@"
}

is_supported() {
    [[ " ${supported_majors[*]} " == *" $1 "* ]]
}

has_postgres() {
    has "$PG_CONFIG" && is_supported "$(postgres_major)" &&
        [ -x "$("$PG_CONFIG" --bindir)/postgres" ] &&
        [ -f "$("$PG_CONFIG" --includedir-server)/postgres.h" ]
}

# The newest server that is installed already, else the newest on offer.
packaged_major() {
    local major installed='' offered=''
    for major in "${supported_majors[@]}"; do
        [ ! -x "/usr/lib/postgresql/$major/bin/postgres" ] || installed=$major
        ! apt-cache show "postgresql-server-dev-$major" 2>/dev/null | grep . >/dev/null ||
            offered=$major
    done
    echo "${installed:-$offered}"
}

# A compiler, and a server with its headers behind $PG_CONFIG.
need_postgres() {
    local major what="PostgreSQL 15 to 18 with its server headers"
    if ! has_postgres; then
        [ "$PG_CONFIG" = pg_config ] || die "$PG_CONFIG does not lead to $what"
        update_package_lists "$what"
        major=$(packaged_major)
        [ -n "$major" ] ||
            die "this release has no $what; see https://www.postgresql.org/download/linux/"
        need_packages "postgresql-$major" "postgresql-server-dev-$major"
        PG_CONFIG=/usr/lib/postgresql/$major/bin/pg_config
    fi
    need_command make
    if [[ $("$PG_CONFIG" --bindir) == /usr/lib/postgresql/* ]]; then
        # Debian's server headers include ICU's without depending on them.
        need_packages gcc libc6-dev libicu-dev
    fi
}

# use_venv REQUIREMENTS: puts first on PATH a cached virtual environment that
# holds that file's packages.
use_venv() {
    local venv
    need_command python3
    venv=$cache/venv-$({ python3 -V && cat "$1"; } | cksum | cut -d' ' -f1)
    if [ ! -e "$venv/ready" ]; then
        python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
        say "Installing ${1#"$top"/} into $venv"
        python3 -m venv --clear "$venv"
        "$venv/bin/pip" install -q --disable-pip-version-check -r "$1" >&2
        touch "$venv/ready"
    fi
    PATH=$venv/bin:$PATH
}

# use_conda_postgres MAJOR: points $PG_CONFIG at a cached PostgreSQL from
# conda-forge, which comes with the compiler that its PGXS names.
use_conda_postgres() {
    local prefix=$cache/postgresql-$1 platform=linux-64
    [ "$(uname -m)" = x86_64 ] || platform=linux-$(uname -m)
    if [ ! -e "$prefix/ready" ]; then
        has micromamba || die "please install micromamba, to get PostgreSQL $1 from conda-forge"
        say "Installing PostgreSQL $1 into $prefix"
        rm -rf "$prefix"
        (umask 022 && mkdir -p "$cache" &&
            micromamba create -qy -p "$prefix" --override-channels -c conda-forge \
                "postgresql=$1" "gcc_$platform" "sysroot_$platform=2.17" >&2)
        touch "$prefix/ready"
    fi
    export PG_CONFIG=$prefix/bin/pg_config
}
