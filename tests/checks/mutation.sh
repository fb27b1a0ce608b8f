#!/bin/sh
# Plants one fault at a time in the correct kernels of subjects/, at every line where it fits. Each
# must be found as its kind, whatever the results are. SEED picks the sizes of the faults.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

random=${SEED:-1}

finds() {
    lanewise run mutant.cl --json | grep -E "\"kind\": \"($1)\""
}

# mutate NAME PATTERN REPLACEMENT KINDS
# A % in the replacement becomes a number from 2 to 9.
mutate() {
    for subject in "$top_srcdir"/tests/checks/subjects/*.cl; do
        lines=$(grep -nE "$2" "$subject" | cut -d: -f1)
        for line in $lines; do
            random=$(((random * 1103 + 12345) % 65537))
            sed -E "${line}s/$2/$(printf %s "$3" | sed "s/%/$((random % 8 + 2))/")/" "$subject" >mutant.cl
            check "$1 at ${subject##*/}:$line" 0 '' finds "$4"
        done
    done
}

check 'the subjects are correct' 0 '' lanewise test "$top_srcdir/tests/checks/subjects"
mutate 'no barrier' '^ *(sub_group_)?barrier.*' '' data-race
mutate 'a subgroup barrier' '^ *barrier' sub_group_barrier data-race
mutate 'the other fence flag' CLK_LOCAL CLK_GLOBAL data-race
mutate 'a relaxed atomic' 'memory_order_(acquire|release)' memory_order_relaxed data-race
mutate 'a narrow scope' memory_scope_device memory_scope_work_group data-race
mutate 'no atomic' 'atomic_inc\((.*)\);' '++*(\1);' data-race
mutate 'a shifted index' '\[(me|id)\]' '[\1 + %]' 'data-race|out-of-bounds|array-index'
mutate 'a barrier under a branch' '^ *(sub_group_)?barrier' 'if (me != %) &' barrier-divergence
mutate 'a barrier for half' '^ *barrier' 'if (me >= 128) &' barrier-divergence
mutate 'a collective under a branch' 'sub_group_(reduce|scan)' 'me == % ? 0 : &' missing-lanes
mutate 'no initialiser' '^( *int [a-z]+) = [^,]*;' '\1;' undefined-value
mutate 'no first value' '^ *(bins|part)\[me\] = .*' '' undefined-value
mutate 'a first value for some' '^ *(bins|part)\[me\] = ' 'if (me != 128 + %) &' undefined-value
mutate 'no wait' 'wait_group_events.*' '' async-copy
