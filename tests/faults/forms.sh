#!/bin/sh
# Files as users save them give what clean ones do, to the column of each caret.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

host=$top_builddir/tests/faults/host
mkdir -p clean/headers
cd clean || exit
echo 'void put(global int *out, int i) { out[i] = 7; }' >headers/k.h
echo 'void put(uint i) { data[i] = 7; }' >headers/shader.h
echo 'int wrong = ;' >headers/wrong.h
printf '1 2\n3 4\n' >values.txt
printf 'break put\nrun\nprint i\ncontinue\n' >script
cat >k.cl <<'END'
#include "k.h"
#define PAST(n) \
    (n + 1)
kernel void k(global int *out) { put(out, PAST(3)); }
//@ launch --global 1 -I headers --arg out=int[]=text(values.txt)
END
cat >first.cl <<'END'
kernel void k(global int *out) { out[64] = 1; }
//@ launch --global 1 --arg out=int[4]
END
cat >k.comp <<'END'
#version 450
#extension GL_GOOGLE_include_directive : enable
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { uint data[]; };
#include "shader.h"
void main() { put(4); }
//@ launch -I headers --arg data=uint[]=text(values.txt)
END
cat >k.hlsl <<'END'
RWStructuredBuffer<uint> data;
#include "shader.h"
[numthreads(1, 1, 1)] void main() { put(4); }
//@ launch -I headers --arg data=uint[]=text(values.txt)
END
printf 'first.cl\nk\n1 1 1\n1 1 1\n<size=16 int dump> 1 2 3 4\n' >k.sim
cp "$top_srcdir/tests/kernels/shaders/unstructured.spvasm" k.spvasm
cp -R "$top_srcdir/kernels/lessons/01-lanes" lesson
chmod -R u+w .
cd ..

results() {
    for file in k.cl first.cl k.comp k.hlsl k.sim k.spvasm; do
        lanewise run "$1/$file"
    done
    lanewise trace "$1/k.cl"
    lanewise debug "$1/k.cl" <"$1/script"
    lanewise run "$1/k.cl" --suppress "out-of-bounds:$1/headers/k.h:1"
    lanewise run "$1/first.cl" --build-options '-include wrong.h' -I "$1/headers"
    lanewise learn "$1/lesson" --answer 1
    "$host" "$(cat "$1/headers/k.h")" "$(cat "$1/first.cl")"
    "$host" "$(cat "$1/first.cl")"
}
results clean >wanted 2>&1
check 'the clean files' 0 "clean/headers/k.h:1:43: error: 4-byte write at offset 16
clean/first.cl:1:42: error
clean/headers/shader.h:1: error
clean/headers/shader.h:1:28: error
1 | void put(uint i) { data[i] = 7; }
clean/headers/wrong.h:1:13: error
program.cl:1:42: error
program.cl:1:90: error" cat wanted

# agrees FOLDER FILTER...
agrees() {
    folder=$1 && shift
    cp -R clean "$folder"
    find clean -type f | while read -r file; do
        "$@" <"$file" >"$folder/${file#clean/}"
    done
    results "$folder" 2>&1 | sed "s/$folder/clean/g" | diff wanted -
}
check 'a byte-order mark' 0 '' agrees marks sed '1s/^/\xef\xbb\xbf/'
check 'CRLF, and no final newline' 0 '' agrees lines sh -c "sed 's/\$/\r/' | head -c -2"
check 'spaces, accents and quotes in the path' 0 '' agrees "l'été \"à\" 'x' (2)" cat
printf '//@\302\240launch --global 1\n' >pasted.cl
check 'a no-break space cannot hide a directive' 2 'pasted.cl:1: a no-break space' \
    lanewise run pasted.cl

printf '#version 450\n\357\273\277layout(local_size_x = 1) in; void main() {}' >joined.comp
printf '// A licence.\n\357\273\277[numthreads(1, 1, 1)] void main() {}' >joined.hlsl
for file in joined.comp joined.hlsl; do
    check "a mark inside $file" 0 '' lanewise run "$file" --groups 1
done

# quoted FIRST-LINE: how many lines of source a finding shows.
quoted() {
    printf '%s\nkernel void k(global int *out) { out[1] = 1; }\n// Not this line.\n' "$1" >moved.cl
    lanewise run moved.cl --global 1 --arg 'out=int[1]' 2>&1 | grep -c '^ *[0-9][0-9]* | '
}
check 'a comment on #line moves no line' 0 1 quoted '// It has no #line.'
for directive in '#line 3' ' # line 3' '# 3'; do
    check "no quotation after '$directive'" 1 0 quoted "$directive"
done

mkdir 'a b' "it's"
echo '#define V 5' | tee 'a b/v.h' >"it's/v.h"
builds() {
    BUILD_OPTIONS=$1 "$host" "${2-}
kernel void k(global int *out) { out[0] = V; }"
}
for options in '-I "a b"' '-I"a b"' "-I 'a b'" "-I'a b'" '-I a\ b' "-I it's -I it's"; do
    check "$options" 0 'first 5,' builds "$options" '#include "v.h"'
done
for options in "-include 'a b/v.h'" "-DV='2 + 3'" "-D 'V=2 + 3'" "-DV='(2+3)'" \
    '-DV=5 -cl-nv-verbose -cl-nv-maxrregcount=32 -cl-intel-256-GRF-per-thread -fno-bin-source'; do
    check "$options" 0 'first 5,' builds "$options"
done
check 'a character stays one' 0 'first 53,' builds "-DV='5'"
check 'even a space' 0 'first 32,' builds "-DV=' '"
check 'also from the command line' 0 'out[0] = 32' lanewise run /dev/stdin --global 1 \
    --arg 'out=int[1]' -D "V=' '" -D "W='a' + 'b'" <<'END'
kernel void k(global int *out) { out[0] = W == 195 ? V : 0; }
END
check "clang's other options are refused" 2 "unknown or incomplete build option '-load'" \
    builds '-load plugin.so'
