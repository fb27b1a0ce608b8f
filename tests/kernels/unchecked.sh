#!/bin/sh
# The kernel files again with the optional checks off, which lets the compiler and the machine take
# their fast paths. A launch keeps the checks whose findings it expects.
cd "${top_srcdir:?}" || exit
exec "${top_builddir:?}/lanewise" test --tap --each-simd --no-check all kernels/*.cl tests/kernels \
    tests/reconvergence
