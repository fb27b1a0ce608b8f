#!/bin/sh
# lanewise exec.
# shellcheck source=tests/cli/tap.sh
# shellcheck disable=SC2016 # the programs are scripts, which expand their own variables
. "${top_srcdir:?}/tests/cli/tap.sh"

mkdir temporary
export TMPDIR=temporary OCL_ICD_VENDORS=/nonexistent OCL_ICD_FILENAMES=another.so
host=$top_builddir/tests/cli/host

check 'a clean program' 0 'subgroups of 32' lanewise exec -- "$host" 0
cp output first
check 'no notice when the driver is loaded' 1 '' grep lanewise: first
check 'options reach the driver' 0 'subgroups of 8' lanewise exec --width 8 "$host" 0
check 'a finding' 1 'out-of-bounds' lanewise exec -- "$host" 1
cp output shown
check 'is told once' 0 '' test "$(grep -c out-of-bounds shown)" = 1
check 'a finding that the program hides' 1 'sent these findings elsewhere
out[INDEX] = get_sub_group_size()' lanewise exec -- sh -c '"$0" 1 2>hidden' "$host"
check 'a capture asks PyOpenCL for source' 0 'no cache: 1' \
    lanewise exec --capture saved sh -c 'echo "no cache: $PYOPENCL_NO_CACHE"'
check 'a finding in a child' 7 'out-of-bounds' \
    lanewise exec --error-exitcode 7 --report findings -- sh -c 'cd /; "$0" 1; true' "$host"
check 'the report is where it was asked for' 0 '"kind": "out-of-bounds"' cat findings
check 'the status of the program prevails' 3 '' lanewise exec -- sh -c '"$0" 1; exit 3' "$host"
check 'the driver is never loaded' 0 'never loaded' lanewise exec true
check 'the loaders see one driver' 0 'names: none
liblanewise.so' lanewise exec sh -c 'echo "names: ${OCL_ICD_FILENAMES-none}"; cat "$OCL_ICD_VENDORS"*.icd'
check 'arguments are untouched' 0 '[--width][a  b][*]' lanewise exec printf '[%s]' --width 'a  b' '*'
check 'no program' 2 'usage:' lanewise exec --
check 'a missing program' 127 'cannot run ./absent' lanewise exec ./absent
check 'not a program' 126 'cannot run ./first' lanewise exec ./first
check 'a signal is passed on' 42 '' lanewise exec sh -c \
    'trap "exit 42" TERM; kill -TERM $PPID; for i in $(seq 600); do sleep 0.1; done'
check 'death by a signal' 143 '' lanewise exec sh -c 'kill -TERM $$'
check 'nothing is left behind' 0 '' rmdir temporary
