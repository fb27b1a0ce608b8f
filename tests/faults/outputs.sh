#!/bin/sh
# A full disk, signals and a compiler that is lost: each is told, and leaves the folder as it was.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

host=$top_builddir/tests/faults/host
faulty='kernel void k(global int *out) { out[get_global_id(0) + 1] = 1; }'
endless='kernel void k(global int *out) { for (ulong i = 1; i; i++) out[0] += i; }'
launch='//@ launch --global 64 --arg out=int[64]'
mkdir in files
printf '%s\n' "$launch" "$faulty" >in/k.cl
printf '%s\n' "$launch" "$endless" >in/endless.cl
printf '%s\n' "$launch" '#include "pipe"' >in/waits.cl
printf '%s\n' "$launch" '#include "k.h"' >in/header.cl
printf '%s\n' "$faulty" "$launch" "$launch --arg out=int[]=text(data)" >in/data.cl
printf '%s\n' "$launch" '//@ expect no findings' "$faulty" >in/tested.cl
echo "$faulty" >in/k.h
echo 1 2 3 >in/data
echo 'kernel' >in/broken.cl
mkfifo in/pipe
for file in report trace page; do echo earlier >files/$file; done
views='--report files/report --trace files/trace --html files/page'
export TMPDIR="$PWD/files"

listing() { find in files | sort && find in files -type f -exec cksum {} +; }
# Gives the command's status if it has left every file alone.
harmless() {
    before=$(listing)
    "$@"
    ended=$?
    [ "$(listing)" = "$before" ] && return $ended
    ls -lA files
    return 99
}
# The limit is not for what the command prints, which goes through a pipe.
without_room() {
    blocks=$1 && shift
    printed=$(ulimit -f "$blocks" && "$@" 2>&1)
    ended=$?
    echo "$printed"
    return $ended
}
to_full() { "$@" >/dev/full; }

for option in report trace html; do
    check "--$option on a full device" 2 'No space left' lanewise run in/k.cl --$option /dev/full
    check "the same under exec" 2 'No space left' lanewise exec --$option /dev/full "$host" "$faulty"
done
for command in 'run in/k.cl' 'trace in/k.cl' 'trace in/k.cl --profile' 'sweep in/k.cl' \
    'debug in/k.cl' learn --help; do
    # shellcheck disable=SC2086
    check "$command to a full device" 2 'cannot write the output' \
        to_full lanewise $command </dev/null
done
# shellcheck disable=SC2086
{
    check 'no room for any view' 2 'files/report: File too large
files/trace: File too large
files/page: File too large' harmless without_room 0 lanewise run in/k.cl $views
    check 'a failed build' 2 'error' harmless lanewise run in/broken.cl --global 1 $views
}
check 'no room for all of a page' 2 'File too large' \
    harmless without_room 8 lanewise run in/k.cl --html files/page
check 'nor of a new one' 2 'File too large' \
    harmless without_room 8 lanewise exec --html files/new "$host" "$faulty"
check 'nor of a capture' 2 'cannot capture' \
    harmless without_room 1 lanewise exec --capture files/new "$host" "$faulty"
check 'the bare driver spares its host' 0 'File too large
last 1' harmless without_room 0 env LANEWISE_TRACE=files/trace "$host" "$faulty"
check 'a trace past its limit' 2 'past --trace-limit, 4096 bytes' \
    harmless lanewise run in/endless.cl --timeout 0.2 --trace files/trace --trace-limit 4K
check 'a lesson without room' 2 'File too large' without_room 0 lanewise learn 1
check 'is handed out later' 0 'Wrote 01-lanes/example.cl' lanewise learn 1

for input in k.cl k.h data; do
    for file in header data k; do grep -q "$input" in/$file.cl && break; done
    check "a report in place of $input" 2 "would replace" \
        harmless lanewise run "in/$file.cl" --report in/$input
    for output in report junit; do
        check "a suite's $output in place of a later test's $input" 2 "would replace" \
            harmless lanewise test --jobs 1 in/tested.cl "in/$file.cl" --$output in/$input
    done
done
check 'in place of a header, under exec' 2 'would replace' \
    harmless lanewise exec --report in/k.h "$host" '#include "in/k.h"'
# shellcheck disable=SC2094
check 'in place of a script' 2 'would replace' harmless lanewise debug in/k.cl --report in/data <in/data
check 'two outputs in one file' 2 'cannot both be' \
    harmless lanewise run in/k.cl --report files/page --html ./files/page

replace() {
    echo earlier >target && chmod 640 target && ln -f "$@" target link
    lanewise run in/k.cl --report link
    stat -c 'mode %a' target && ! grep earlier target && cat target
}
check 'a symbolic link is followed' 0 'mode 640
"kind": "out-of-bounds"' replace -s
rm link
check 'a hard link is kept' 0 '"kind": "out-of-bounds"' replace
check 'a clean run empties the report' 0 '' \
    sh -c 'lanewise run in/k.cl --global 1 --report link && test ! -s link'
check 'a report to standard output' 1 'out[48] = 1
"kind": "out-of-bounds"' lanewise run in/k.cl --report /dev/stdout

compiler_of() { pgrep -f "lanewise-compiler $1\$"; }
# at_work MOMENT ACTION COMMAND...: acts once the compiler has opened the pipe, or the command has
# used the processor for longer than all but a launch does. No compiler may outlive the command.
at_work() {
    moment=$1 action=$2 && shift 2
    env --default-signal=INT "$@" &
    process=$!
    if [ "$moment" = build ]; then exec 3>in/pipe; fi
    until
        worker=$(pgrep -P $process -x host || echo $process)
        [ "$moment" = build ] || [ "$(cut -d' ' -f14 "/proc/$worker/stat")" -ge 10 ]
    do sleep 0.02; done
    $action
    wait $process
    ended=$?
    for _ in $(seq 500); do if compiler_of "$worker" >/dev/null; then sleep 0.02; else break; fi; done
    compiler_of "$worker" && ended=98
    exec 3>&-
    return $ended
}
interrupt() { kill -INT "$process"; }
terminate() { kill "$process"; }
kill_command() { kill -KILL "$worker"; }
kill_compiler() { kill -KILL "$(compiler_of "$worker")"; }
stop_compiler() { kill -STOP "$(compiler_of "$worker")" && echo "$faulty" >&3 && exec 3>&-; }

# shellcheck disable=SC2086
{
    check 'Ctrl-C in a build' 130 'interrupted' \
        harmless at_work build interrupt lanewise run in/waits.cl $views
    check 'SIGTERM in a build' 143 'terminated' \
        harmless at_work build terminate lanewise sweep in/waits.cl --report files/report
    check 'Ctrl-C in a build under exec' 130 '' harmless at_work build interrupt \
        lanewise exec $views --capture files/new "$host" '#include "in/pipe"'
    check 'SIGTERM while views are written' 143 'terminated' \
        harmless at_work launch terminate lanewise run in/endless.cl $views
    check 'SIGKILL while they are' 137 '' \
        harmless at_work launch kill_command lanewise run in/endless.cl $views
    check 'SIGTERM while they are, under exec' 143 '' \
        harmless at_work launch terminate lanewise exec $views "$host" "$endless"
    check 'a compiler that is killed' 2 'the compiler died: Killed' \
        harmless at_work build kill_compiler lanewise run in/waits.cl $views
    check 'Ctrl-C in a launch' 130 '[interrupted]' \
        at_work launch interrupt lanewise run in/endless.cl --check none --report files/report
}
check 'is in the report' 0 '"kind": "interrupted"' cat files/report
check 'a compiler that is stopped' 1 'out-of-bounds' \
    at_work build stop_compiler lanewise run in/waits.cl

cp "$top_builddir/lanewise" alone
check 'a compiler that is missing' 2 'cannot start lanewise-compiler: No such file' \
    ./alone run in/k.cl
