#!/bin/sh
# The limits of docs/limits.md: a program just inside each runs, and one far past it is refused by
# name.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

# repeat COUNT TEXT: in up to four places of the text, @ counts from 1 and ~ from 0.
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN {
        format = text
        gsub(/%/, "%%", format)
        gsub(/[@~]/, "%d", format)
        gsub(/[^@~]/, "", text)
        for (j = 1; j <= 4; j++) less[j] = substr(text, j, 1) == "~"
        for (i = 1; i <= count; i++)
            printf format "\n", i - less[1], i - less[2], i - less[3], i - less[4]
    }'
}

# try LANGUAGE DECLARATIONS STATEMENTS: x starts as 0, and is printed.
try() {
    size=
    case $1 in
    cl) size=--global=1 start='' entry='kernel void k(global int *o)' ;;
    comp) entry='void main()' start='#version 450
#extension GL_GOOGLE_include_directive : enable
layout(local_size_x = 1) in; layout(binding = 0) buffer Out { int o[]; };' ;;
    hlsl) entry='[numthreads(1, 1, 1)] void main()' start='RWStructuredBuffer<int> o;' ;;
    esac
    printf '%s\n' "$start" "$2" "$entry { int x = o[0];" "$3" 'o[0] = x; }' >"k.$1"
    lanewise run "k.$1" $size --arg 'o=int[1]'
}

brackets() { try "$1" '' "x = $(repeat "$2" '(') x + 1 $(repeat "$2" ')');"; }
choices() { try "$1" '' "$(repeat "$2" 'if (x == @) x = 0; else') x++;"; }
loops() { try "$1" '' "$(repeat "$2" 'for (int i@ = 0; i@ <= o[0]; i@++)') x++;"; }
chain() { try "$1" "int f0(int x) { return x + 1; } $(repeat "$2" 'int f@(int x) { return f~(x); }')" "x = f$2(x);"; }
tree() { try "$1" "int f0(int x) { return x + 1; } $(repeat "$2" 'int f@(int x) { return f~(f~(x)); }')" "x = f$2(x);"; }
array() { try "$1" '' "int a[$2]; a[x] = 1; x = a[o[0]];"; }
includes() {
    repeat "$2" @ | while read -r i; do echo "#include \"$((i + 1)).h\"" >"$i.h"; done
    echo >"$2.h"
    try "$1" '#include "1.h"' 'x++;'
}
calls() { try "$1" 'int f(int x) { int a[8192]; a[x] = x + 1; return a[x]; }' "$(repeat 100 'x = f(x);')"; }

for language in cl comp hlsl; do
    check "$language: nested brackets" 0 '] = 1' brackets $language 250
    check "$language: too many" 2 'nesting' brackets $language 20000
    check "$language: else if" 0 '] = 1' choices $language 1000
    check "$language: nested loops" 0 '] = 1' loops $language 250
    check "$language: too many" 2 'nesting' loops $language 10000
    check "$language: a chain of calls" 0 '] = 1' chain $language 250
    check "$language: too long" 2 'calls are limited to' chain $language 1100
    check "$language: a tree of calls" 0 '] = 1024' tree $language 10
    check "$language: too large" 2 'limited to 4194304 instructions' tree $language 40
    check "$language: a private array" 0 '] = 1' array $language 262000
    check "$language: too large" 2 'past its limit of 1048576' array $language 1000000000
    check "$language: calls share an array" 0 '] = 100' calls $language
    check "$language: nested headers" 0 '] = 1' includes $language 190
    check "$language: too many" 2 '#include' includes $language 210
done

check 'the longest chain of calls' 0 '] = 1' chain cl 1023
check 'the most choices' 0 '] = 1' choices cl 4090
check 'too many' 2 'statements is limited to 4096' choices cl 20000
check 'a long sum' 0 '] = 9000' try cl '' "x = $(repeat 9000 'x + 1 +') 0;"
check 'too long' 2 'an expression is limited to 131072 tokens' try cl '' "x = $(repeat 70000 'x +') 0;"
structs() { try cl "struct s0 { int a; }; $(repeat "$1" 'struct s@ { struct s~ a; };')" 'x++;'; }
check 'nested structs' 0 '] = 1' structs 254
check 'too many' 2 'structs is limited to 255' structs 10000
macros() { try "$1" "#define M0
$(repeat "$2" '#define M@ M~ M~')" "M$2 x++;"; }
check 'macros that double' 0 '] = 1' macros cl 16
check 'too often' 2 'expansion of macros is limited' macros cl 60
check 'in GLSL' 2 'expansion of macros is limited' macros comp 60
repeat 40 @ | while read -r i; do repeat 2 "#include \"$((i + 1)).h\"" >"$i.h"; done
echo >41.h
check 'headers that double' 2 'limited to 65536 uses of #include' try hlsl '#include "1.h"' ''
truncate -s 65M large.spv
check 'a large source' 2 'limited to 64 MiB' lanewise run large.spv
check 'local memory' 2 '--local-memory is 65536' try cl '' 'local int a[16385]; a[x] = 1;'

selections() {
    cat >k.spvasm <<END
OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize 1 1 1
%void = OpTypeVoid
%type = OpTypeFunction %void
%bool = OpTypeBool
%true = OpConstantTrue %bool
%main = OpFunction %void None %type
$(repeat "$1" '%b~ = OpLabel OpSelectionMerge %m@ None OpBranchConditional %true %b@ %m@')
%b$1 = OpLabel
$(repeat "$1" 'OpBranch %m@ %m@ = OpLabel' | tac)
OpReturn
OpFunctionEnd
END
    lanewise run k.spvasm
}
check 'nested selections in SPIR-V' 0 '' selections 100
check 'too many' 2 'control flow is limited to 1023' selections 20000
