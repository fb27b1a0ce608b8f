#!/bin/sh
# HLSL files as users save them, the look of an error, and the limits.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

mkdir 'mes entêtes'
printf '#pragma once\nuint scaled(uint x) { return x * SCALE; }' >'mes entêtes/scale.hlsli'
printf '\357\273\277#include "scale.hlsli"\r\nRWBuffer<uint> o : register(u0);\r\n%s' \
    '[numthreads(2, 1, 1)] void main(uint i : SV_GroupIndex) { o[i] = scaled(i + 1); }' >'é 1.hlsl'
check 'byte order mark, CRLF, a header and a macro' 0 '"u0": [3, 6]' \
    lanewise run 'é 1.hlsl' -I 'mes entêtes' -D SCALE=3 --groups 1 --arg u0='[2]' --print u0 --json
check 'an error in a header' 2 "scale.hlsli:2:34: error: 'SCALE' is not declared
    2 | uint scaled(uint x) { return x * SCALE; }
      |                                  ^" lanewise run 'é 1.hlsl' -I 'mes entêtes' --groups 1
check 'a missing resource' 2 'o (u0): it has no argument' \
    lanewise run 'é 1.hlsl' -I 'mes entêtes' -D SCALE=3 --groups 1

echo 'float4 main() : SV_Target { return 1; }' >pixel.hlsl
check 'another stage' 2 'pixel.hlsl:1:8: error: no function has [numthreads]' \
    lanewise run pixel.hlsl --groups 1

repeated() {
    awk -v start="$1" -v part="$2" -v count="$3" -v end="$4" \
        'BEGIN { printf "%s", start; while (count--) print part; print end }' >long.hlsl
    lanewise run long.hlsl --groups 1 --print x
}
main='static int x; [numthreads(1, 1, 1)] void main() {'
for part in '(' '{' '- ' 'x = ' 'x ? x : ' '(int)' 'if (x)' 'for (;;)' 'vector<'; do
    check "deep nesting of '$part'" 2 'limited to 256 levels' repeated "$main" "$part" 20000 'x; }'
done
check 'a chain of else-ifs is no nesting' 0 '7' repeated "$main" 'if (x) x = 1; else' 300 'x = 7; }'
