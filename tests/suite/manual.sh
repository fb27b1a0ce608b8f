#!/bin/sh
# The examples of docs/suites.md. A text block is the file that its first line names, and the lines
# after a "$" command are among those that it prints.
# shellcheck source=tests/suite/common.sh
. "${top_srcdir:?}/tests/suite/common.sh"

mkdir -p cts/test_conformance/basic
cp solver cts/test_conformance/basic/test_basic
awk '
    /^```/ { kind = substr($0, 4); file = ""; next }
    kind == "text" { if (!file) file = $2; print >file }
    kind == "console" && sub(/^\$ /, "") { file = sprintf("%02d", ++count); print >(file ".command"); printf "" >(file ".printed"); next }
    kind == "console" { print >(file ".printed") }
    kind == "yaml" && sub(/.*- run: /, "") { gsub(/\$\{\{ matrix.shard \}\}/, "$1"); print >("step" ++steps) }
    kind == "sh" { print >"shard.sh" }
' "$top_srcdir/docs/suites.md"

for example in *.command; do
    command=$(cat "$example") printed=${example%.command}.printed
    case $command in
    parallel*) has parallel || break ;;
    esac
    # The one failure is of the second command of nightly.txt, in one of the shards.
    expected=1
    ! grep -q ' 0 failed' "$printed" || expected=0
    check "$command" $expected "$(cat "$printed")" sh "$example"
done

rm -f shard-*.json
for shard in 1 2 3; do
    sh step1 $shard
    SLURM_ARRAY_JOB_ID=77 SLURM_ARRAY_TASK_ID=$shard SLURM_ARRAY_TASK_COUNT=3 sh shard.sh
done >/dev/null 2>&1
check 'the matrix' 1 '2 passed, 1 failed' sh step2
check 'the array' 1 '2 passed, 1 failed' lanewise test --merge 77-*.json
