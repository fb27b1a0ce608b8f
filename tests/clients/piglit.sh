#!/bin/bash
# Runs the OpenCL program tests of Debian's piglit, and fails if any does that is not known to.
#
#   piglit.sh STEP COMMAND...    every STEP-th test, under a command such as `lanewise exec --`
set -uo pipefail
step=${1:?usage: piglit.sh STEP COMMAND...} && shift
tester=$(dpkg -L piglit | grep '/bin/cl-program-tester$') || exit
home=${tester%/bin/*}

# docs/clients.md says what is wrong with each.
is_faulty() {
    case ${1##*/} in
    include-directories.cl | amdgcn-f32-inline-immediates.cl | atomic_int64_cmpxchg-local.cl) ;;
    *) return 1 ;;
    esac
}

passed=0 skipped=0 faulty=0 failed=0
while read -r test; do
    # The status would count the findings, and some tests pass while they stray out of bounds.
    output=$("$@" "$tester" "$test" 2>&1 </dev/null)
    case $output in
    *'PIGLIT: {"result": "pass" }'*) passed=$((passed + 1)) ;;
    *'PIGLIT: {"result": "skip" }'*) skipped=$((skipped + 1)) ;;
    *)
        is_faulty "$test" && faulty=$((faulty + 1)) && continue
        failed=$((failed + 1))
        echo "FAIL: $test"
        tail -n 20 <<<"$output"
        ;;
    esac
done < <(find "$home/tests/cl/program" "$home/generated_tests/cl" \
    -name '*.cl' -o -name '*.program_test' | LC_ALL=C sort | sed -n "1~${step}p")
echo "piglit: $passed pass, $skipped skip, $faulty are faulty, $failed fail"
[ "$failed" = 0 ] && [ "$passed" -gt 0 ]
