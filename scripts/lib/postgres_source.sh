# shellcheck shell=bash
# The source of PostgreSQL, from the distribution's source package.
: "${scratch:?needs common.sh and setup.sh}"

# unpack_postgres_source FOLDER: that of $PG_CONFIG's major version. apt gets
# its own list of sources, since the system's seldom includes source packages.
unpack_postgres_source() (
    need_packages bzip2 dpkg-dev
    update_package_lists "the source of PostgreSQL $(postgres_major)"
    mkdir -p "$1" "$scratch"/download/{none,lists/partial}
    cd "$scratch/download" || exit
    options=(-qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o "Dir::Etc::SourceParts=$PWD/none"
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/lists")
    # shellcheck disable=SC2016 # apt expands these
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Identifier: Packages' "Origin: $(dpkg-vendor --query Vendor)" | sort -u >sources.list
    apt-get "${options[@]}" update
    apt-get "${options[@]}" source --download-only "postgresql-$(postgres_major)"
    tar -xf postgresql-*.orig.tar.bz2 -C "$1" --strip-components=1
)
