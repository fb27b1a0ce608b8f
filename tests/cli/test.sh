#!/bin/sh
# lanewise test: above all, that each kind of expectation can fail.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

# tries STATUS DIRECTIVE TEXT
tries() {
    cat >k.cl <<END
//@ launch --global 4 --arg out=float[4] --arg n=0
//@ $2
kernel void k(global float *out, int n)
{
    for (int i = 0; i < get_global_id(0); i++)
        out[get_global_id(0) + n] += 1; /* ADD */
}
END
    check "$2" "$1" "$3" lanewise test k.cl
}
tries 0 'expect out = 0..3' '1 passed, 0 failed'
tries 1 'expect out = 0, 1, 5, _' 'k.cl:2: out differs in 1 of 4 elements
out[2] is 2, expected 5
0 passed, 1 failed'
tries 1 'expect out[0] = -0' 'out[0] is 0, expected -0'
tries 1 'expect out[1] = nan within 1' 'expected nan'
tries 0 'expect out[2] = 2.05 within 0.1' ''
tries 1 'expect out[2] = 2.15 within 0.1' ''
tries 0 'expect out[2] = 2.01 within 1%' ''
tries 1 'expect out[2] = 2.03 within 1%' ''
tries 0 'expect out[1] = bits(0x3f800002) within 2 ulp' ''
tries 1 'expect out[1] = bits(0x3f800003) within 2 ulp' ''
tries 0 'expect masks at ADD = 0xe, 0xc, 0x8' ''
tries 1 'expect masks at 6 = 0xe, 0xd, 0x8' 'visit 2
0x0000000c  ..##....'
tries 1 'expect masks at ADD = 0xe, 0xc' '3 visits with 2 expected'
tries 1 'expect masks at ADD = none' '3 visits with 0 expected'
tries 1 'expect masks at ADD in subgroup 1 = none' 'no such subgroup'
tries 1 'expect out-of-bounds' 'there is no out-of-bounds finding'
tries 1 'expect build-error' 'there is no build error'
tries 2 'expect out[4] = 0' 'not a part of out[0..3]'
tries 2 'expect masks at SUB = 0' 'no line has the label'
tries 2 'expect out-of-bonds' "cannot expect 'out-of-bonds'"
tries 2 'expcet out = 0' 'k.cl:2: expected launch, options, arg, print, expect or hint'
tries 2 'options --report stolen' "'--report' is not an option here"
tries 2 'print out' 'expects nothing'

# faults STATUS EXPECTATION TEXT
faults() {
    printf '//@ launch --global 1 --arg p=int[1]\n//@ expect %s\n%s\n' "$2" \
        'kernel void k(global int *p) { p[1] = 0; }' >k.cl
    check "with a fault, $2" "$1" "$3" lanewise test k.cl
}
faults 0 'out-of-bounds at 3 "offset 4"' ''
faults 1 'out-of-bounds at 2' 'no out-of-bounds finding at line 2'
faults 1 'out-of-bounds "offset 8"' 'that says "offset 8"'
faults 1 'p = 0' 'unexpected: k.cl:3'
faults 1 'no findings' 'unexpected: k.cl:3'

# prints STATUS SECOND-DIRECTIVE TEXT
prints() {
    printf '//@ launch --global 2\n//@ expect output "ok 0"\n//@ %s\n%s\n' "$2" \
        'kernel void k(void) { printf("ok %d\n", (int)get_global_id(0)); }' >print.cl
    check "with printf, $2" "$1" "$3" lanewise test print.cl
}
prints 0 'expect output "ok 1"' '1 passed'
prints 1 'expect output "ok 2"' 'the output has "ok 1", expected "ok 2"'
prints 1 'expect no findings' 'the output goes on with "ok 1"'

echo 'oops //@ expect build-error "error: not this"' >quoted.cl
check 'an error must say the words itself' 2 'there is no build error' lanewise test quoted.cl
echo 'kernel void k(void) {}' >silent.cl
check 'no launch' 2 'tests nothing' lanewise test silent.cl
mkdir empty
check 'empty folder' 2 'no kernel file in empty' lanewise test empty
check 'missing path' 2 'cannot read absent' lanewise test absent

mkdir -p 'suite é/deep' 'suite é/.hidden'
cp silent.cl 'suite é/.hidden'
echo '1 2' >'suite é/deep/data.txt'
printf '\357\273\277%s\r\n%s\r\n%s\r\n%s' '//@ launch --global 1 --arg "p=int[] = text(data.txt)"' \
    'constant char s[] = "//@ no directive"; /* //@ nor this */ //@brief nor this' \
    'kernel void k(global int *p) { p[1] *= 4; } //@ expect masks = 1' \
    '//@ expect p = 1, 8' >'suite é/deep/windows.cl'
cp k.cl 'suite é/# SKIP.cl'
check 'folders, odd files and TAP' 1 'not ok 1 - suite é/? SKIP.cl:1
# unexpected:
ok 2 - suite é/deep/windows.cl:1
1..2' lanewise test --tap 'suite é'
