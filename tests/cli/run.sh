#!/bin/sh
# lanewise run, and the command's help.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

check 'version' 0 'lanewise 0.' lanewise --version
check 'no arguments' 2 'Usage:' lanewise
check 'unknown command' 2 "no command 'fly'" lanewise fly
for command in exec run test; do
    check "help for $command" 0 "Examples:
  lanewise $command
--width N" lanewise $command --help
done

cat >add.cl <<'END'
global ulong2 total = (ulong2)(-1, 2);
kernel void add(global const int *in, global int *out, int n)
{
    out[get_global_id(0)] = in[get_global_id(0)] + n;
}
kernel void other(local float *scratch, float4 v) {}
END
add() {
    lanewise run add.cl --kernel add --global 4 --arg in='int[4]=0..3' --arg out='int[4]' \
        --arg n=10 "$@"
}
check 'outputs are shown unasked' 0 'out[0] = 10 11 12 13' add
check 'json' 0 '{"buffers": {"out": [10, 11, 12, 13], "in[1..2]": [1, 2]}, "findings": []}' \
    add --print out --print 'in[1..2]' --json
check 'program-scope variable' 0 '"total": [[18446744073709551615, 2]]' add --print total --json
check 'another type, in hex' 0 'out[2] = 0x000b' add --hex --print 'out as ushort[2]'
check 'bytecode' 0 'add
exit' add --bytecode
check 'finding' 1 "add.cl:4:
error: 4-byte write at offset 8 of 'out'" add --arg out='int[2]'
check 'finding in json' 1 '"kind": "out-of-bounds", "severity": "error", "file": "add.cl", "line": 4' \
    add --arg out='int[2]' --json
check 'error exit code' 9 '' add --arg out='int[2]' --error-exitcode 9
echo stale >report
add --arg out='int[2]' --report report >/dev/null 2>&1
check 'report starts empty' 0 '1:{"kind": "out-of-bounds"' grep -n kind report
check 'report spares the kernel' 2 'would replace' add --report "$PWD/add.cl"
full() {
    add >/dev/full
}
check 'full disk' 2 'cannot write the output' full

check 'missing argument' 2 "parameter 'out' (global int*)
--arg out='int[64]'" lanewise run add.cl --kernel add --global 4 --arg in='int[4]'
check 'unknown argument' 2 "no parameter 'm'; it has: global int* in, global int* out, int n" \
    add --arg m=1
check 'wrong element type' 2 "parameter 'out' (global int*): it takes int" add --arg out='float[4]'
check 'number for a buffer' 2 "parameter 'out' (global int*): it needs a type" add --arg out=4
check 'buffer for a number' 2 "parameter 'n' (int): it has 4 bytes" add --arg n='int[4]'
check 'real for an integer' 2 "parameter 'n' (int): 1.5 is not a whole" add --arg n=1.5
check 'out of range' 2 "parameter 'n' (int): 2147483648 is outside" add --arg n=2147483648
check 'not a number' 2 "parameter 'n' (int): expected a number" add --arg n=ten
check 'values that do not fit' 2 '3 values for 4 places' add --arg in='int[4]=1,2,3'
check 'huge buffer' 2 'larger than' add --arg in='int[0xffffffffffffffff]'
check 'huge range' 2 'more than' add --arg in='int[]=0..1e30'
check 'too much local memory' 2 "parameter 'scratch' (local float*)" lanewise run add.cl \
    --kernel other --global 1 --arg scratch='float[300]' --arg v=1 --local-memory 1K
echo 'kernel void look(constant int *table) {}' >table.cl
look() {
    lanewise run table.cl --global 1 --arg table="int[$1]" --constant-memory 1K
}
check 'all the constant memory' 0 '' look 256
check 'too much constant memory' 2 "larger than the device's 1024 bytes" look 257
check 'which kernel' 2 'add, other' lanewise run add.cl --global 1
check 'unknown kernel' 2 "no kernel 'sub'" add --kernel sub
check 'unknown buffer' 2 'the buffers are in, out' add --print sum
check 'unknown option' 2 "'--fast' is not an option" add --fast
check 'option with no value' 2 '--local: needs a value' add --local
check 'bad width' 2 '4, 8, 16, 32 or 64' add --width 24
check 'empty launch' 2 '--global: must be at least 1' add --global 0
check 'large group' 2 'at most 2 work-items' add --local 4 --max-group-size 2
check 'mixed dimensions' 2 '--local has 2 dimensions' add --local 2,2
check 'uniform groups' 2 '3 does not divide 4' add --local 3 --build-options -cl-uniform-work-group-size
check 'missing file' 2 'cannot read absent.cl' lanewise run absent.cl
printf 'kernel void k(void)\n{\n    oops;\n}\n' >broken.cl
check 'build error' 2 'broken.cl:3:5: error
oops;' lanewise run broken.cl --global 1

echo 'kernel void k(void) { printf("hello"); }' >hello.cl
check 'printf' 0 hello lanewise run hello.cl --global 1
lanewise run hello.cl --global 1 --json >json 2>/dev/null
check 'printf stays out of json' 0 '' grep -qxF '{"buffers": {}, "findings": []}' json

echo 'kernel void keep(global void *data) {}' >keep.cl
shows() {
    check "values $1" 0 "\"data\": $2}" lanewise run keep.cl --global 1 --arg "data=$1" \
        --print data --json
}
shows 'char[]=-128,0xff,010' '[-128, -1, 10]'
shows 'long[]=-9223372036854775808,9007199254740993' '[-9223372036854775808, 9007199254740993]'
shows 'half[]=0.1,65504,1e-7' '[0.1, 65504, 1.19e-07]'
shows 'float[]=0.1f,16777217,-0,inf,nan,bits(0x3fc00000)' '[0.1, 16777216, -0, "inf", "nan", 1.5]'
shows 'double[]=0..0.3 by 0.1' '[0, 0.1, 0.2, 0.3]'
shows 'int[]=3..1,7*2,(1,2)*2' '[3, 2, 1, 7, 7, 1, 2, 1, 2]'
shows 'uchar3[2]=1..6' '[[1, 2, 3], [4, 5, 6]]'
shows '{char,float[2]}[2]=1,2.5,3' '[[1, 2.5, 3], [1, 2.5, 3]]'
# The first outputs of SplitMix64 from 0 are 0xe220a8397b1dcdaf and 0x6e789e6aa1b965f4.
shows 'ulong[2]=random(0)' '[16294208416658607535, 7960286522194355700]'
shows 'int[2]=random(0,-50..49)' '[38, -7]'
printf '\001\002\003\004' >'raw é.bin'
shows 'ushort[]=file(raw é.bin)' '[513, 1027]'
printf '\357\273\2771, 2\r\n3, 4' >numbers.txt
shows 'int[]=text(numbers.txt)' '[1, 2, 3, 4]'
printf '1,5 2,5\n' >commas.txt
check 'decimal commas' 2 'a point for decimals' \
    lanewise run keep.cl --global 1 --arg 'data=float[]=text(commas.txt)'
check 'short file' 2 'has 4 bytes, but 8' \
    lanewise run keep.cl --global 1 --arg 'data=int[2]=file(raw é.bin)'

mkdir 'my headers'
echo '#define BASE 40' >'my headers/base.h'
cat >macros.cl <<'END'
#include "base.h"
kernel void k(global int *out) { *out = BASE + SUM + sizeof TEXT + __OPENCL_C_VERSION__; }
END
check 'macros and headers' 0 'out[0] = 347' lanewise run macros.cl --global 1 --arg 'out=[1]' \
    -I 'my headers' -D 'SUM=1 + 2' '-DTEXT="a b"'

cat >width.cl <<'END'
//@ arg out = uint[1]
//@ launch --global 64
//@   expect out = 32
//@ launch --global 64 --width 8
//@   expect out = 8
kernel void k(global uint *out) { if (!get_global_id(0)) *out = get_sub_group_size(); }
END
check 'launches of a file' 0 'out[0] = 32
out[0] = 8' lanewise run width.cl
check 'failed expectation' 1 'out[0] is 4, expected 8' lanewise run width.cl --launch 2 --width 4
check 'a launch of its own' 0 'out[0] = 5' lanewise run width.cl --global 5
check 'variable' 0 'out[0] = 16' env LANEWISE_WIDTH=16 lanewise run width.cl --global 64

echo 'kernel void k(global int *in, int n, global float *out) {}' >three.cl
check 'all that is missing is named' 2 "as in --arg in='int[64]' --arg out='float[64]'" \
    lanewise run three.cl --global 1 --arg n=1
echo 'import pyopencl' >host.py
ln -s "$top_builddir/tests/cli/host" host
for program in host.py ./host '-- python3 host.py'; do
    # shellcheck disable=SC2086
    check "a program in place of a kernel: $program" 2 'lanewise exec -- PROGRAM' lanewise trace $program
done
