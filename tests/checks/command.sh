#!/bin/sh
# Choosing checks, the time limit and Ctrl-C.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

cat >racy.cl <<'END'
//@ launch --global 64 --arg out=int[2]
kernel void racy(global int *out)
{
    out[0] = get_global_id(0);
    out[1] = 1;
}
END
cat >endless.cl <<'END'
//@ launch --global 64 --arg out=int[64]
kernel void endless(global int *out)
{
    while (get_sub_group_id() == 0)
        out[get_global_id(0)]++;
    barrier(CLK_GLOBAL_MEM_FENCE);
}
END
hosted=$top_builddir/tests/checks/hosted

check 'run checks by default' 1 '[data-race]
[same-value-race]' lanewise run racy.cl
check 'a list replaces the default' 0 '[same-value-race]' lanewise run racy.cl --check same-value-race
check 'none' 0 '"findings": []' lanewise run racy.cl --json --check none
check 'lists add up' 0 '"findings": []' \
    env LANEWISE_NO_CHECK=async-copy,data-race lanewise run racy.cl --json --no-check same-value-race
check 'an unknown check' 2 'data-race' lanewise run racy.cl --check races
check 'a check that is always on' 2 "cannot be 'trap'" lanewise run racy.cl --no-check trap
check 'exec does not check by default' 0 '' lanewise exec "$hosted" alias
check 'exec checks when asked, and sees through aliases' 1 '[data-race]' \
    lanewise exec --check data-race --check async-copy "$hosted" alias

check 'a time limit' 1 'timeout of 0.05 s' lanewise run endless.cl --timeout 0.05
check 'a time limit among many short groups' 1 'timeout' \
    lanewise run racy.cl --global 100000000000000 --local 1 --check none --timeout 0.05
check 'a bad time limit' 2 "cannot be '1m'" lanewise run endless.cl --timeout 1m

echo continue >script
for way in run trace debug; do
    check "$way places a spin at its test" 1 'subgroup.cl:14:62: fatal' \
        lanewise "$way" "$top_srcdir/tests/kernels/cases/spin_lock_in_subgroup.cl" <script
done

# The signal is sent once the command has used the processor for longer than all but a launch does.
interrupt() {
    env --default-signal=INT "$@" &
    while [ "$(cut -d' ' -f14 "/proc/$!/stat")" -lt 10 ]; do
        sleep 0.01
    done
    kill -INT $!
    wait $!
}
check 'Ctrl-C' 130 '[interrupted]
subgroup 0 had got this far
subgroup 1 stayed parked' interrupt lanewise run endless.cl
check 'Ctrl-C under exec' 130 '[interrupted]
had got this far' env --default-signal=INT lanewise exec "$hosted" interrupt
