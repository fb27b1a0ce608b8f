#!/bin/sh
# The quota of a container, which bounds the default jobs and threads.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

quota=$top_builddir/tests/suite/quota
groups=sys/fs/cgroup
check 'no control groups' 0 'no quota' "$quota" .

mkdir -p proc/self $groups/pod/job $groups/cpu
echo 0::/pod/job >proc/self/cgroup
echo 'max 100000' | tee $groups/pod/cpu.max >$groups/pod/job/cpu.max
check 'no limit' 0 'no quota' "$quota" .
echo '800000 100000' >$groups/pod/job/cpu.max
check "the group's own" 0 'quota 8.' "$quota" .
echo '250000 100000' >$groups/pod/cpu.max
check 'a lesser one above, rounded up' 0 'quota 3.' "$quota" .

printf '%s\n' 5:cpuset:/ 4:cpuacct,cpu:/docker/1f 0::/ >proc/self/cgroup
echo -1 >$groups/cpu/cpu.cfs_quota_us
echo 100000 >$groups/cpu/cpu.cfs_period_us
check 'no limit in version 1' 0 'no quota' "$quota" .
echo 50000 >$groups/cpu/cpu.cfs_quota_us
check 'a container that sees its group as the top' 0 'quota 1.' "$quota" .
