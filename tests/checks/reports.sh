#!/bin/sh
# How findings are shown and hidden, and Oclgrind's .sim files.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

printf '%s\r\n' 'void put(global int *p, int value) {' '	/* é */ *p = value;' '}' \
    'kernel void first(global int *out) {' '    int x;' \
    '    if (get_global_id(0) > 4) put(out + get_global_id(0), x);' '}' >unset.cl
unset_cl() {
    lanewise run unset.cl --global 8 --arg out='int[8]' "$@"
}
on_terminal() {
    TERM=xterm script -qec "lanewise run unset.cl --global 8 --arg out='int[8]'" /dev/null </dev/null |
        grep -c "$(printf '\033')"
}

check 'the parts of a finding' 1 'unset.cl:2:14: error: undefined value
    2 |  /* é */ *p = value;
      |             ^
in put, called at unset.cl:6:31
in kernel first, group (0, 0, 0), subgroup 0; 3 times
lanes .....### ........ ........ ........  0x000000e0
unset.cl:5:5: note:
    5 |     int x;' unset_cl
check 'the stack and notes as JSON' 1 '"function": "put"
"notes": [{"file": "unset.cl", "line": 5' unset_cl --json
check 'the source of a program built from a string' 1 'out[INDEX] = get_sub_group_size()' \
    lanewise exec "$top_builddir/tests/cli/host" 1
export NO_COLOR=
check 'colour on a terminal' 0 '' on_terminal
NO_COLOR=1
check 'no colour when refused' 1 '' on_terminal

for rule in undefined-value all:first 'undefined-value:f*' undefined-value:2 all:unset.cl:2; do
    check "suppress $rule" 0 '' unset_cl --suppress "$rule" --suppress data-race
done
for rule in data-race undefined-value:put undefined-value:3 all:other.cl:2; do
    check "suppress $rule spares others" 1 undefined-value unset_cl --suppress "$rule"
done
for rule in undefined all: all:0 all:unset.cl:x; do
    check "suppress $rule is refused" 2 'cannot be' unset_cl --suppress "$rule"
done
check 'a kernel that the filter leaves out' 0 '' unset_cl --kernel-filter second
check 'a kernel that it lets through' 1 undefined-value unset_cl --kernel-filter 'second,fir*'

mkdir suite
echo 'kernel void mix(global float2 *a, global int *b, int2 n, local int *l, global int *none)
      { int i = get_global_id(0); b[i] += a[i].y * n.x + n.y; }' >suite/mix.cl
sim() {
    printf '%s\r\n' '# A comment' mix.cl mix '4 1 1' '2 1 1' "$1" "$2" '<size=8 hex>' 'a 0x1' \
        '<size=16> <null>' >suite/mix.sim
    shift 2
    lanewise "$@"
}
range='<size=32 range=0:0.5:3.5 ro>'
check 'a .sim file' 0 '"b": [7, 18, 29, 40]' sim "$range" '<size=16 dump> 1 2 3 4' run suite/mix.sim --json
check 'a .sim file as a test' 0 '1 passed, 0 failed' sim "$range" '<size=16 fill=7>' test suite
check 'a .sim file with a finding' 1 'mix.cl:2:
undefined-value' sim "$range" '<size=16 noinit>' test suite
check 'flags in a .sim file' 0 'write-only' sim "$range" '<size=16 fill=0 wo>' run suite/mix.sim
check 'too few values' 2 'mix.sim:7: the size is that of 4 values, but 2' \
    sim "$range" '<size=16> 1 2' run suite/mix.sim
check 'too few arguments' 2 'takes 5 arguments, but the file has 4' sim "$range" '' run suite/mix.sim
check 'an unknown word' 2 'mix.sim:6:
zeros' sim '<size=32 zeros>' '<size=16>' run suite/mix.sim
