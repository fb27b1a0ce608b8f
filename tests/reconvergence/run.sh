#!/bin/sh
# Generated programs of nested branches, loops, switches, calls and early exits, in which each lane
# hashes every ballot that it takes part in. The expected words are those that the same programs, in
# GLSL, gave on an NVIDIA H200 (driver 580.178.04) under VK_KHR_shader_maximal_reconvergence.
cd "${top_srcdir:?}" || exit
exec "${top_builddir:?}/lanewise" test --tap --each-simd tests/reconvergence
