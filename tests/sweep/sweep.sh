#!/bin/sh
# lanewise sweep, and the options that replay what it finds.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"
cp "$top_srcdir"/tests/sweep/*.cl .

# finds KERNEL KIND WORDS: that is the kernel's one dependence, at the line labelled with its name.
finds() {
    line=$(grep -n "// $(echo "$1" | tr '[:lower:]' '[:upper:]')\$" assuming.cl | cut -d: -f1)
    check "$1 depends on $2" 1 "assuming.cl:$line:
[$2]
$3
$1: 1 dependence" lanewise sweep assuming.cl --kernel "$1"
}

lanes='this kernel assumes 32 lanes'
late='this result depends on reconvergence, which OpenCL does not promise'
finds leader width "$lanes
with --width 16: out[0] is 3616 and not 8256"
finds low_word width 'with --width 64: out[0] is 64 and not 128'
finds few_slots width '[out-of-bounds]'
finds halves width 'with --width 16 --subgroup-order 1'
finds prints width 'prints "16 lanes"'
finds variable width 'total[0] is 16 and not 32'
finds last_group group-order 'with --group-order 1: out[0] is 1 and not 2'
finds no_barrier subgroup-order 'reads another value from memory here'
finds last_arm arm-order 'with --arm-order 1: out[0] is 1 and not 2'
finds ballot_after_if reconvergence "$late
where the mask is 0xdb6db6db and not 0xffffffff"
finds shuffle_after_loop reconvergence "$late"
finds flag_after_if reconvergence '[no-progress]'

for kernel in uneven real_sum atomic_real_sum slots subgroup_slots required copies prints addresses; do
    check "$kernel is portable" 0 "$kernel: the same results" \
        lanewise sweep portable.cl --kernel $kernel
done
check 'rounding is reported on request' 1 "$lanes" \
    lanewise sweep portable.cl --kernel real_sum --exact
check 'so is the order of slots' 1 '[group-order]' lanewise sweep portable.cl --kernel slots --exact
check '--print chooses what is compared' 0 'the same results' \
    lanewise sweep portable.cl --kernel slots --exact --print count
check 'the usual width is the one given' 1 'this kernel assumes 8 lanes' \
    lanewise sweep assuming.cl --kernel variable --width 8
check 'JSON' 1 '"kind": "arm-order"
"options": "--arm-order 1"' lanewise sweep assuming.cl --kernel last_arm --json

check 'run replays a seed' 0 '"out[0]": [1]' \
    lanewise run assuming.cl --kernel last_group --group-order 1 --json --print 'out[0]'
# A shuffled order is the same on every machine, with or without checks and threads.
for options in '--check all' '--check none --threads 4'; do
    # shellcheck disable=SC2086
    check "a shuffle is fixed by its seed, with $options" 0 '[48, 19, 7, 13, 36, 31]' \
        lanewise run portable.cl --kernel slots --global 200 --local 20 --width 4 --print 'out[0..5]' \
        --group-order 5 --subgroup-order 5 --rejoin-late 5 --json $options
done

check 'a launch of a program' 1 "subgroups of 32
$lanes" lanewise exec --sweep capture -- "$top_builddir/tests/cli/host"
check 'its capture' 1 'with --width 16: out[0] is 16 and not 32' lanewise sweep capture

echo 'kernel void k(global int *out) { if (get_local_id(0)) barrier(CLK_LOCAL_MEM_FENCE); }' >bad.cl
check 'a launch that fails is not swept' 1 'nothing to compare' \
    lanewise sweep bad.cl --global 4 --arg out='int[1]'
echo 'kernel void k(' >bad.cl
check 'nor is one that does not build' 2 'does not build' lanewise sweep bad.cl --global 4

# Random kernels are portable, so no schedule may change their values; and no order a mask.
check 'random values, rejoining late' 0 '0 of 24 seeds' env LANEWISE_REJOIN_LATE=3 \
    LANEWISE_ARM_ORDER=3 LANEWISE_GROUP_ORDER=3 "$top_builddir/tests/random/random-values" 1000 24
check 'random masks, in other orders' 0 '0 of 40 seeds' env LANEWISE_SUBGROUP_ORDER=4 \
    LANEWISE_ARM_ORDER=4 "$top_builddir/tests/random/random-masks" 1000 40
