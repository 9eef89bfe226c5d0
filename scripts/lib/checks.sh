# shellcheck shell=bash
# The lines that every test prints, and their total.
: "${scratch:?needs common.sh}"

# check NAME COMMAND...: one check, which shows COMMAND's output if it fails.
check() {
    local output
    if output=$("${@:2}" 2>&1); then
        echo "ok - $1"
    else
        echo "not ok - $1"
        tail -n 100 <<<"$output" | sed 's/^/#   /'
        return 1
    fi
}

# run_checks NAME COMMAND...: runs a program that prints checks, and keeps them
# for print_total. One that fails without saying so counts as a failed check.
run_checks() {
    if ! "${@:2}" 2>&1 | tee "$scratch/latest-checks" &&
        ! grep -q '^not ok - ' "$scratch/latest-checks"; then
        echo "not ok - $1 ended with an error" | tee -a "$scratch/latest-checks"
    fi
    cat "$scratch/latest-checks" >>"$scratch/checks"
}

# Fails if a check failed, or if there was none.
print_total() {
    awk '
        /^ok - .* # SKIP/ { skipped++; next }
        /^ok - / { passed++ }
        /^not ok - / { failures = failures "failed: " substr($0, 10) "\n"; failed++ }
        END {
            printf "%s%d passed, %d failed", failures, passed, failed
            print skipped ? ", " skipped " skipped" : ""
            exit failed || !(passed + skipped)
        }' "$scratch/checks"
}

# label_checks LABEL: a filter for a run that is part of a larger one. It puts
# LABEL in each check's name, and drops the run's own total.
label_checks() {
    sed -uE "s/^(not )?ok - /&$1: /; /^([0-9]+ passed, [0-9]+ failed|failed: )/d"
}
