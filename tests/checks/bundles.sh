#!/bin/sh
# A finding is the same whether groups run side by side or, as under a check, one at a time.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

cat >faults.cl <<'END'
kernel void stray(global int *out) {
    int x = get_global_id(0), y = get_global_id(1);
    if ((x * 7 + y * 13) % 23 == 22 && x + y > 20)
        out[-1 - x - 1000 * y] = 1;
}
kernel void endless(global int *out) {
    while (get_global_id(0) >= 37 && get_global_id(0) < 39 && get_global_id(1) == 1)
        continue;
}
kernel void lacking(global int *out) {
    if (get_global_id(0) != 70)
        sub_group_any(1);
}
END
same() {
    lanewise run faults.cl --arg out='int[1]' --threads 1 "$@" --no-check all >bundled 2>&1
    lanewise run faults.cl --arg out='int[1]' --threads 1 "$@" >alone 2>&1
    diff alone bundled && cat alone
}

for size in 1,1 3,2 4,4 8,8 16,16 32,2; do
    check "an access, in groups of $size" 0 '338 times in the launch' \
        same --kernel stray --global 200,40 --local $size
done
check 'a loop that cannot end' 0 'group (4, 0, 0)' same --kernel endless --global 64,8 --local 8,4
check 'a missing lane' 0 'group (2, 0, 0)' same --kernel lacking --global 256 --local 32

traced() {
    lanewise trace faults.cl --arg out='int[1]' --kernel stray --global 200,40 --local 4,4 "$@" 2>&1
}
trace_both_ways() {
    traced --group "$1" --no-check all >bundled
    traced --group "$1" >alone
    diff alone bundled && cat alone
}
for group in 0,0 5,0 49,9; do
    check "a trace of group $group" 0 '338 times in the launch' trace_both_ways $group
done
