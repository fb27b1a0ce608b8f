#!/bin/sh
# The examples of the README and of docs/; extract.awk says how they are written. Those of a page run
# in turn, in a folder that has kernels/, ./program, ./solver and a mock of the CTS.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

# fits SHOWN PRINTED: the runs of lines between each "..." and the next are there, in order.
fits() {
    awk 'function fit(s, p) {
             while (s <= shown && p <= printed && want[s] != "..." && want[s] "" == got[p]) { s++; p++ }
             if (s > shown || want[s] != "...")
                 return s > shown && p > printed
             for (; p <= printed + 1; p++)
                 if (fit(s + 1, p))
                     return 1
         }
         FILENAME == ARGV[1] { want[++shown] = $0; next }
         { got[++printed] = $0 }
         END { exit !fit(1, 1) }' "$1" "$2"
}

# A command that is shown with its output may have a finding or a failed test. Any other must succeed.
try() {
    sh "$1.command" <"$1.input" >"$1.printed" 2>&1
    ending=$?
    cat "$1.printed"
    if [ -s "$1.shown" ]; then
        [ $ending -le 1 ] && fits "$1.shown" "$1.printed"
    else
        return $ending
    fi
}

# The steps for GitHub Actions and the script for Slurm, with what those would set.
try_schedulers() {
    rm -f shard-*.json
    sed -n 's/\${{ matrix.shard }}/$1/g; s/.*- run: //p' ci.yml >steps
    for shard in 1 2 3; do
        sh -c "$(head -n 1 steps)" step $shard
        SLURM_ARRAY_JOB_ID=77 SLURM_ARRAY_TASK_ID=$shard SLURM_ARRAY_TASK_COUNT=3 sh shard.sh
    done >/dev/null 2>&1
    check 'suites.md: the matrix' 1 '2 passed, 1 failed' sh -c "$(tail -n 1 steps)"
    check 'suites.md: the array' 1 '2 passed, 1 failed' lanewise test --merge 77-*.json
}

for page in "$top_srcdir/README.md" "$top_srcdir"/docs/*.md; do
    title=${page##*/}
    mkdir -p "$scratch/$title/cts/test_conformance/basic" && cd "$scratch/$title" || exit
    ln -s "$top_srcdir/kernels" "$top_builddir/tests/manual/program" .
    ln -s "$top_builddir/tests/cli/host" solver
    ln -s "$top_builddir/tests/cli/host" cts/test_conformance/basic/test_basic
    echo Basic,basic/test_basic >cts/test_conformance/opencl_conformance_tests_quick.csv
    awk -f "$top_srcdir/tests/manual/extract.awk" "$page" || exit
    for example in *.command; do
        [ -f "$example" ] || continue
        ! grep -q '^parallel' "$example" || has parallel || break
        check "$title:${example%.*} $(head -n 1 "$example" | tr '\\#' '?')" 0 '' try "${example%.*}"
    done
    [ "$title" != suites.md ] || try_schedulers
done
