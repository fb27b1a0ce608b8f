#!/bin/sh
# Shaders on the command line: how they print, and what bad ones are told.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

mkdir 'é b'
printf '\357\273\277#version 310 es\r
layout(binding = 2, std430) buffer State { int count; mat2 turn; vec2 points[]; } state;\r
void main() { state.turn = mat2(state.count); }' >'é b/state.comp'
state() {
    lanewise run 'é b/state.comp' "$@"
}
check 'a block prints by its declared type' 0 \
    'state[0] = {count: 3, turn: [(3, 0), (0, 3)], points: [(1, 2)]}' \
    state --arg count=3 --arg points=1,2
check 'json nests' 0 '{"0:2": [[3, [[3, 0], [0, 3]], [[1, 2]]]], "turn": [[3, 0], [0, 3]]}' \
    state --arg State=3,0,0,0,0,1,2 --print 0:2,turn --json
check 'a missing binding' 2 'state (0:2): it has no argument, and needs 24 bytes, and 8 bytes for each element of points' state
check 'a short binding' 2 'state (0:2): it needs 24 bytes
the argument has 8' state --arg 0:2='int[2]'
check 'an unknown binding' 2 "nothing called '0:0'; its resources are: state (0:2)" state --arg 0:0=1
check 'vertices of a compute shader' 2 '--vertices is for vertex shaders' state --vertices 3
check 'another stage' 2 'only compute (.comp) and vertex (.vert)' lanewise run paint.frag

cat >empty.spvasm <<'END'
OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize 1 1 1
%void = OpTypeVoid
%action = OpTypeFunction %void
%main = OpFunction %void None %action
%start = OpLabel
OpReturn
OpFunctionEnd
END
edited() {
    sed "$1" empty.spvasm >edited.spvasm && lanewise run edited.spvasm
}
check 'bad assembly' 2 'edited.spvasm:9:1: error: ' edited 's/OpReturn/OpRetire/'
check 'an invalid module' 2 'edited.spvasm:9:1: error: Invalid use of function' edited 's/OpReturn/OpReturnValue %main/'
check 'a capability' 2 'edited.spvasm:1:1: error: the capability Geometry' edited 's/Shader/Geometry/'
check 'a stage' 2 'Fragment shaders are not supported' edited 's/GLCompute/Fragment/'

spirv-as -o whole.spv empty.spvasm
head -c 68 whole.spv >cut.spv
cp empty.spvasm text.spv
check 'a binary' 0 '' lanewise run whole.spv
check 'a truncated binary' 2 'cut.spv:4:1: error: the module is truncated' lanewise run cut.spv
check 'text is no binary' 2 'magic number' lanewise run text.spv
check 'no instructions' 2 'the module has no instructions' edited d
check 'a kernel with no work-items' 2 'work-group size cannot be 0' edited 's/Shader/Kernel\nOpCapability Addresses/
    s/Logical GLSL450/Physical64 OpenCL/; s/GLCompute/Kernel/; s/1 1 1/4 0 1/'

echo '#version 310 es
void main() {}' >bare.comp
check 'a shader with no resources' 2 "nothing called 'out'" lanewise run bare.comp --groups 1 --print out
