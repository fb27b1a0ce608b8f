#!/bin/sh
# That no test hurts another, and that a run leaves nothing behind however it ends.
# shellcheck source=tests/suite/common.sh disable=SC2016 # the lists expand their own variables
. "${top_srcdir:?}/tests/suite/common.sh"

# eventually COMMAND...: tries it for up to a minute.
eventually() {
    for _ in $(seq 600); do
        "$@" && return
        sleep 0.1
    done
    return 1
}

# Whether the processes whose ids are in ../pids have all ended.
are_gone() {
    test -s "$scratch/pids" || return
    while read -r pid; do
        ! kill -0 "$pid" 2>/dev/null || return
    done <"$scratch/pids"
}

cat >both.txt <<'END'
[first] until test -f $scratch/second; do sleep 0.05; done; exit 1
[second] touch $scratch/second; exit 1
END
check 'tests run at once' 0 '' sh -c 'lanewise test --jobs 2 --timeout 60 --tap both.txt >tap; ! grep timed tap'
check 'and are told in order' 0 'not ok 1 - first
not ok 2 - second' cat tap

mkdir home
echo original >home/data
cat >home/folder.txt <<'END'
grep original data && echo kept >made && cd $TMPDIR && echo 1 >new && mkdir -p d/e && chmod 0 d/e d
test -z "$(ls -A $TMPDIR)" && rmdir $TMPDIR && ln -s "$PWD" $TMPDIR
test -z "$(ls -A $TMPDIR)" && test -z "$(cat)"
rm -rf $TMPDIR/* && ../solver 0
END
check 'each command has a fresh TMPDIR, and no input' 0 '4 passed' \
    sh -c 'echo typed | lanewise test --jobs 1 home/folder.txt'
check 'what it writes beside its list is kept' 0 kept cat home/made
check 'no place for TMPDIR' 2 'cannot find absent' env TMPDIR=absent lanewise test home/folder.txt

cat >rude.txt <<'END'
[strays] sleep 600 & echo $! >>$scratch/pids; setsid sleep 600 & echo $! >>$scratch/pids
[signal] kill -USR1 $$
[group] kill -KILL 0
[flood] echo first; seq 200000; echo last; false
[after] true
END
check 'rude commands' 1 'pass strays
ended by signal 10
FAIL group
first
bytes left out]
last
pass after
2 passed, 3 failed' lanewise test --verbose --jobs 1 rude.txt
check 'output is bounded' 0 '' sh -c 'test "$(lanewise test --only flood rude.txt | wc -c)" -lt 40000'
check 'stray children are ended' 0 '' are_gone

echo 'trap "" TERM; setsid sleep 600 & echo $! >>$scratch/pids; yes' >slow.txt
check 'a time-out' 1 'timed out after 0.5 s' lanewise test --timeout 0.5 slow.txt
check 'ends all its processes' 0 '' are_gone

mkdir kernels
for mishap in crash leave hang; do
    printf '%s\n' "void $mishap(void);" "kernel void k(int n) { if (n) $mishap(); }" \
        '//@ expect no findings' '//@ launch --global 1 --arg n=1' \
        '//@ launch --global 1 --arg n=0' >kernels/$mishap.cl
done
mishaps=$top_builddir/tests/suite/libmishaps.so
check 'a launch that ends its process' 1 'FAIL kernels/crash.cl:4
ended by signal 9
its process ended early
2 passed, 2 failed' lanewise test --jobs 1 --host-lib "$mishaps" kernels/crash.cl kernels/leave.cl
check 'a launch that hangs it' 1 'timed out' \
    lanewise test --timeout 0.1 --host-lib "$mishaps" --only hang.cl:4 kernels

echo 'sleep 600 & echo $$ >$scratch/pids; echo $! >>$scratch/pids; touch $scratch/started; wait' >long.txt
echo earlier >report.xml
# stop SIGNAL: a shell has its background jobs ignore SIGINT.
stop() {
    rm -f "$scratch/started"
    env --default-signal lanewise test --junit report.xml --results results.json long.txt &
    eventually test -f "$scratch/started"
    kill -"$1" $!
    wait $!
}
is_clean() {
    are_gone && test -z "$(ls -A "$TMPDIR")" && grep -x earlier report.xml && ! test -e results.json
}
check 'Ctrl-C' 130 'stopped after 0 of 1 tests' stop INT
check 'leaves nothing' 0 '' is_clean
check 'SIGTERM' 143 '' stop TERM
check 'leaves nothing' 0 '' is_clean
check 'SIGKILL' 137 '' stop KILL
check 'soon leaves nothing' 0 '' eventually is_clean

cat >keeper.txt <<'END'
sleep 600 & echo $! >$scratch/pids; kill -KILL $(cut -d ' ' -f 4 /proc/$PPID/stat); wait
true
END
check "a job's own process is killed" 1 '1 passed, 1 failed' lanewise test --jobs 1 keeper.txt
check 'and leaves nothing' 0 '' is_clean
