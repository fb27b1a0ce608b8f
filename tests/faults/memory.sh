#!/bin/sh
# Allocations that fail. A command must then do all that it otherwise does, or say that it could
# not and leave each file whole. Only some allocations are tried: more with a larger STARVE_DENSITY,
# and each of the first STARVE_DENSITY.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

if ldd "$top_builddir/lanewise" | grep -q 'lib[at]san'; then
    echo "ok $((count += 1)) # SKIP a sanitizer has its own allocator"
    exit
fi

cat >k.cl <<'END'
//@ launch --global 64 --local 32 --arg out=int[64]
kernel void k(global int *out)
{
    int i = get_global_id(0);
    if (i & 1)
        out[i + 1] = sub_group_non_uniform_reduce_add(i);
    if (i == 0)
        printf("%d\n", i);
}
END
printf 'next\nprint i\ncontinue\n' >script
host=$top_builddir/tests/faults/host
source=$(cat k.cl)
export BUILD_OPTIONS=-cl-std=CL3.0 LANEWISE_THREADS=2

# attempt NUMBER FOLDER COMMAND...
attempt() {
    rm -rf "$2" && mkdir "$2" && (
        cd "$2" || exit
        export STARVE_AT="$1" TMPDIR="$PWD"
        shift 2
        timeout 60 env LD_PRELOAD="$top_builddir/tests/faults/libstarve.so" "$@" <../script \
            >../printed 2>../complaints
        echo $? >../status
        # A capture has the addresses of its buffers.
        [ ! -f capture/capture.json ] || sed -i 's/"address": [0-9]*//' capture/capture.json
    )
}

is_sound() {
    if [ "$(cat status)" = "$expected" ] && cmp -s printed wanted && diff -r whole tried; then
        return
    fi
    # The debugger goes on to its next command, and a report with nothing to tell is empty.
    find tried -name report -empty -delete
    { [ "$(cat status)" = 2 ] && grep -qi 'memory\|cannot' complaints ||
        grep -q 'out of memory' printed; } && ! diff -r whole tried | grep -v '^Only in whole'
}

starve() {
    attempt 0 whole "$@"
    expected=$(cat status)
    mv printed wanted
    [ "$expected" -lt 2 ] || return
    at=1 unsound=0
    while attempt "$at" tried "$@" && rm tried/starved 2>/dev/null; do
        is_sound || {
            echo "allocation $at: status $(cat status)"
            head -n 5 printed complaints
            unsound=1
        }
        at=$((at + 1 + at / ${STARVE_DENSITY:-1}))
    done
    [ "$at" -gt 8 ] && [ "$unsound" = 0 ]
}

check 'run' 0 '' starve lanewise run ../k.cl --json --print out --report report
check 'views' 0 '' starve lanewise trace ../k.cl --trace t.jsonl --html page --profile
check 'debug' 0 '' starve lanewise debug ../k.cl
check 'learn' 0 '' starve lanewise learn 1
check 'exec' 0 '' starve lanewise exec --capture capture --report report "$host" "$source"
check 'the bare driver' 0 '' starve "$host" "$source"
check 'sweep' 0 '' starve lanewise sweep ../k.cl --seeds 1 --json

limited() (
    # shellcheck disable=SC3045
    ulimit -v "$1" && shift && "$@"
)
check 'in 1 GB of address space' 1 'out-of-bounds' limited 1000000 lanewise run k.cl
check 'too little for a buffer' 2 'memory' limited 1000000 lanewise run k.cl --global 64 \
    --arg 'out=int[500000000]'
check 'too little for the compiler' 2 'error: ' limited 30000 lanewise run k.cl
