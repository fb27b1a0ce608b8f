#!/bin/sh
# Fuzzes the HLSL front end under AddressSanitizer and UndefinedBehaviorSanitizer, starting from the
# tests' shaders. Run it in a build folder, after make. It needs clang and its libFuzzer.
#
# Usage: fuzz.sh [libFuzzer's options and further folders of inputs]
set -eu
top=$(cd "$(dirname "$0")/../.." && pwd)
config=${LLVM_CONFIG:-llvm-config-19}
compile="$($config --bindir)/clang -g -O1 -fsanitize=fuzzer,address,undefined"
compile="$compile -fno-sanitize-recover=all -D_GNU_SOURCE -I$top -isystem $($config --includedir)"

mkdir -p fuzz/corpus
for file in "$top"/frontend/hlsl/*.c "$top"/frontend/shader/*.c "$top"/tests/hlsl/fuzz.c \
    "$top"/frontend/opencl/options.c "$top"/frontend/protocol/message.c \
    "$top"/frontend/support/arena.c "$top"/frontend/support/map.c; do
    object=fuzz/$(echo "${file#"$top"/}" | tr / -).o
    rename=-Dlw_allocate=lw_allocate_alone
    [ "${file##*/}" != arena.c ] || rename=
    $compile $rename -c "$file" -o "$object"
done
# shellcheck disable=SC2046 # the libraries are several words
$compile --driver-mode=g++ fuzz/*.o frontend/hlsl/*preprocess.o -o fuzz/hlsl \
    -Wl,--gc-sections -no-pie $(sed -n 's/^LLVM_LIBS = //p' Makefile) -lz -lzstd
exec fuzz/hlsl -artifact_prefix=fuzz/ -print_final_stats=1 fuzz/corpus "$top/tests/kernels/hlsl" "$@"
