#!/bin/sh
# What kernel files cannot check alone: output from many threads, host libraries and build options.
lanewise=${top_builddir:?}/lanewise
oracle=$top_builddir/tests/builtins/liboracle.so
cd "${top_srcdir:?}/tests/builtins" || exit
scratch=$(mktemp -d) || exit
trap 'rm -r "$scratch"' EXIT
count=0

check() {
    count=$((count + 1))
    title=$1
    shift
    if "$@" >"$scratch/log" 2>&1; then
        echo "ok $count - $title"
    else
        echo "not ok $count - $title"
        sed 's/^/# /' "$scratch/log"
    fi
}

# run_source SOURCE OPTIONS...
run_source() {
    printf '%s\n' "$1" >"$scratch/kernel.cl"
    shift
    "$lanewise" run "$scratch/kernel.cl" "$@"
}

# refuses WORDS SOURCE OPTIONS...
refuses() {
    words=$1 source=$2
    shift 2
    run_source "$source" --global 1 "$@" 2>"$scratch/errors"
    status=$?
    cat "$scratch/errors"
    [ $status = 2 ] && grep -q "$words" "$scratch/errors"
}

keeps_lines_whole() {
    run_source 'kernel void k(void) { for (int i = 0; i < 9; i++) printf("%d", i); printf("\n"); }' \
        --global 4000 --local 1 --threads 4 >"$scratch/printed" &&
        [ "$(grep -cx 012345678 "$scratch/printed")" = 4000 ]
}

check "groups never share a line" keeps_lines_whole
check "inverse_ballot takes one mask" "$lanewise" test inverse_ballot.cl

check "host functions" "$lanewise" test --host-lib "$oracle" host.cl
check "no host function without a library" \
    refuses "'getpid' is called but never defined" 'int getpid(void); kernel void k(void) { getpid(); }'
for name in missing getpid not_a_function; do
    check "the library does not offer $name" refuses "kernel.cl:1:.*'$name' is defined neither" \
        "int $name(void); kernel void k(void) { $name(); }" --host-lib "$oracle"
done
check "a library that cannot be loaded" refuses "cannot load the host library" \
    'void f(void); kernel void k(void) { f(); }' --host-lib "$scratch/none.so"
check "no vector by value" refuses "'negate' cannot take or return a vector" \
    'void negate(int2); kernel void k(void) { negate(0); }' --host-lib "$oracle"

for version in 1.0 1.1 1.2 2.0 3.0; do
    check "extensions in OpenCL C $version" \
        "$lanewise" run extensions.cl --build-options "-cl-std=CL$version -Werror"
done
check "the pragma of an absent extension warns" refuses "cl_khr_mipmap_image" \
    '#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#pragma OPENCL EXTENSION cl_khr_mipmap_image : enable' --build-options -Werror
check "a hidden extension has no functions" refuses "undeclared identifier" \
    'kernel void k(void) { intel_sub_group_shuffle(1, 0); }' --hide-extension cl_intel_subgroups
echo "1..$count"
