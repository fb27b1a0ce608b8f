#!/bin/sh
# Fuzzes the named targets, or all, for FUZZ_SECONDS each. Without that variable it only runs their
# seeds, as a test. Each has a folder, fuzz/TARGET, which keeps its corpus, its log and its finds.
# shellcheck source=tests/fuzz/seeds.sh
. "${top_srcdir:?}/tests/fuzz/seeds.sh"
# shellcheck disable=SC2046 # a list of words
[ $# -gt 0 ] || set -- $(sed -n '/^seed_lines/d; s/^seed_\(.*\)() {$/\1/p' "$tests/fuzz/seeds.sh")

# libFuzzer brings an operator new of its own, which LLVM's operator delete does not match.
export ASAN_OPTIONS=log_path=stderr:alloc_dealloc_mismatch=0
export UBSAN_OPTIONS="log_path=stderr:halt_on_error=1:${UBSAN_OPTIONS-}"

fuzz() (
    case $1 in
    binary) program=binary ;;
    bitcode | spirv | assembly | hlsl) program=compiler ;;
    *) program="command" ;;
    esac
    home=${top_builddir:?}/fuzz/$1
    rm -rf "$home/work" && mkdir -p "$home/work/seeds" "$home/corpus" && cd "$home/work" || exit
    "seed_$1" >../log 2>&1
    export FUZZ_TARGET="$1"
    if [ -n "${FUZZ_SECONDS-}" ]; then
        set -- -max_total_time="$FUZZ_SECONDS" ../corpus
    else
        set -- -runs=0
    fi
    # shellcheck disable=SC2086 # a list of words
    find seeds -type f -size +0 | grep -q . &&
        "$top_builddir/fuzz-$program" "$@" -artifact_prefix="$home/" -close_fd_mask=3 -timeout=20 \
            -len_control=0 -mutate_depth=2 -print_final_stats=1 ${FUZZ_OPTIONS-} seeds </dev/null >>../log 2>&1
)

echo "1..$#"
count=0 status=0
for target; do
    count=$((count + 1)) log=$top_builddir/fuzz/$target/log
    if fuzz "$target"; then
        echo "ok $count - $target: $(sed -n 's/^Done //p' "$log")"
    else
        echo "not ok $count - $target"
        tail -n 60 "$log" | sed 's/^/# /'
        status=1
    fi
done
exit $status
