#!/bin/sh
# What kernel files cannot check alone: output from many threads, host libraries and build options.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"
cp "$top_srcdir"/tests/builtins/*.cl .
oracle=$top_builddir/tests/builtins/liboracle.so

# run_source SOURCE OPTIONS...
run_source() {
    printf '%s\n' "$1" >kernel.cl
    shift
    lanewise run kernel.cl --global 1 "$@"
}

keeps_lines_whole() {
    run_source 'kernel void k(void) { for (int i = 0; i < 9; i++) printf("%d", i); printf("\n"); }' \
        --global 4000 --local 1 --threads 4 >printed &&
        [ "$(grep -cx 012345678 printed)" = 4000 ]
}

check "groups never share a line" 0 '' keeps_lines_whole
check "inverse_ballot takes one mask" 0 '' lanewise test inverse_ballot.cl

check "host functions" 0 '' lanewise test --host-lib "$oracle" host.cl
check "no host function without a library" 2 "'getpid' is called but never defined" \
    run_source 'int getpid(void); kernel void k(void) { getpid(); }'
for name in missing getpid not_a_function; do
    check "the library does not offer $name" 2 "kernel.cl:1:
'$name' is defined neither" \
        run_source "int $name(void); kernel void k(void) { $name(); }" --host-lib "$oracle"
done
check "a library that cannot be loaded" 2 "cannot load the host library" \
    run_source 'void f(void); kernel void k(void) { f(); }' --host-lib ./none.so
check "no vector by value" 2 "'negate' cannot take or return a vector" \
    run_source 'void negate(int2); kernel void k(void) { negate(0); }' --host-lib "$oracle"

for version in 1.0 1.1 1.2 2.0 3.0; do
    check "extensions in OpenCL C $version" 0 '' \
        lanewise run extensions.cl --build-options "-cl-std=CL$version -Werror"
done
check "the pragma of an absent extension warns" 2 "cl_khr_mipmap_image" \
    run_source '#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#pragma OPENCL EXTENSION cl_khr_mipmap_image : enable' --build-options -Werror
check "a hidden extension has no functions" 2 "undeclared identifier" \
    run_source 'kernel void k(void) { intel_sub_group_shuffle(1, 0); }' --hide-extension cl_intel_subgroups
