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
