# shellcheck shell=sh
# What the tests of suites share. They work in a folder apart from TMPDIR.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

mkdir temporary work
export TMPDIR="$scratch/temporary" scratch
cd work || exit
cp "$top_builddir/tests/cli/host" solver

# kernel FILE EXPECTED: a kernel file that passes if EXPECTED is 1.
kernel() {
    printf '%s\n' '//@ launch --global 1 --arg p=int[1]' "//@ expect p = $2" \
        'kernel void k(global int *p) { *p = 1; }' >"$1"
}

# has PROGRAM: counts a skipped test if it is not installed.
has() {
    command -v "$1" >/dev/null && return
    count=$((count + 1))
    echo "ok $count # SKIP there is no $1"
    return 1
}
