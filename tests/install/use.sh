#!/bin/sh
# use.sh LANEWISE PROGRAM [ARGUMENT...]: puts an installed command through its main jobs, with
# nothing but what was installed. The program is any that uses OpenCL. Paths are absolute.
top_builddir=$(dirname "$1")
prefix=$(dirname "$top_builddir")
shift
# shellcheck source=tests/cli/tap.sh
. "$(dirname "$0")/../cli/tap.sh"

kernels=$(lanewise --help | sed -n 's/^The examples. kernels\/ is \(.*\)\.$/\1/p')
check 'the examples are in the installation' 0 "$(realpath "$prefix")/" echo "$kernels"
check 'exec' 0 '' lanewise exec -- "$@"
mkdir vendors && lanewise --icd >vendors/lanewise.icd
check 'the .icd file' 0 '' env OCL_ICD_VENDORS="$PWD/vendors" "$@"
check 'run' 0 'out[63] = 64' lanewise run "$kernels/scan.cl" --global 64 --local 64 \
    --arg in='int[64]=1' --arg out='int[64]' --arg n=64 --print 'out[63]'
check 'test' 0 ' passed' lanewise test "$kernels/divergence.cl" "$kernels/butterfly.cl"
check 'trace --html' 0 '' lanewise trace "$kernels/divergence.cl" --html page.html
check 'the page' 0 '' grep -q '</html>' page.html
check 'learn' 0 'lanewise test 02-masks/exercise.cl' lanewise learn 2
lanewise learn 2 --solution >02-masks/exercise.cl
check 'a solution' 0 ' passed' lanewise test 02-masks/exercise.cl

cat >headers.cl <<'END'
#include <float.h>
#include <stdint.h>
kernel void k(global uint32_t *out) { *out = UINT16_MAX + FLT_DIG; }
END
check "clang's headers" 0 '= 65541' lanewise run headers.cl --global 1 --arg out='uint[1]' --print out

cat >sum.comp <<'END'
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : enable
layout(local_size_x = 32) in;
layout(binding = 0) buffer Out { uint sum; };
void main() { sum = subgroupAdd(gl_SubgroupInvocationID); }
END
check 'GLSL' 0 '= 496' lanewise run sum.comp --groups 1 --arg 0:0='uint[1]' --print 0:0

cat >sum.hlsl <<'END'
RWStructuredBuffer<uint> sum : register(u0);
[numthreads(32, 1, 1)] void main() { sum[0] = WaveActiveSum(WaveGetLaneIndex()); }
END
check 'HLSL' 0 '= 496' lanewise run sum.hlsl --groups 1 --arg u0='uint[1]' --print u0

for file in bash-completion/completions/lanewise doc/lanewise/docs/command.md 'man/man1/lanewise-run.1*'; do
    check "$file" 0 '' sh -c "ls \"\$0\"/share/$file" "$prefix"
done
[ "$failures" = 0 ]
