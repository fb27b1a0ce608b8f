#!/bin/sh
# The examples and the kernel files here, on each SIMD path of this processor.
cd "${top_srcdir:?}" || exit
exec "${top_builddir:?}/lanewise" test --tap --each-simd kernels/*.cl tests/kernels
