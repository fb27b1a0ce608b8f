#!/bin/sh
# Traces and profiles, of kernel files and under exec.
# shellcheck source=tests/cli/tap.sh
# shellcheck disable=SC2016 # the programs are scripts, which expand their own variables
. "${top_srcdir:?}/tests/cli/tap.sh"

cp "$top_srcdir"/tests/views/story.* "$top_srcdir/tests/views/costs.cl" .
host=$top_builddir/tests/views/host
count() { grep -c "$@" | sed 's/.*/count=&./'; }

check 'a finding fails a trace' 1 'out-of-bounds' \
    lanewise trace story.cl --subgroup all --trace all.txt
check 'the text of a trace' 0 '' diff all.txt story.txt

# One subgroup shares its instructions with the others, and must be told the same story.
for subgroup in 0 1; do
    awk -v wanted=$subgroup '/^group/ { is_on = $NF == wanted } is_on && !/^group|^ *in /' \
        story.txt >expected
    lanewise trace story.cl --subgroup $subgroup 2>/dev/null | grep -v '^kernel\|^group\|^ *in ' >one
    check "subgroup $subgroup alone" 0 '' diff one expected
done

mkdir windows
printf '\357\273\277' >windows/story.cl
sed 's/$/\r/' story.cl >>windows/story.cl
(cd windows && lanewise trace story.cl --subgroup all >../crlf.txt 2>/dev/null)
check 'a file from Windows' 0 '' diff crlf.txt story.txt

check 'JSON lines' 0 '{"event":"launch","format":1,"kernel":"story","global":[6],"local":[6],"width":4}
"line":7,"mask":"0xf","ways":[{"mask":"0x1","line":8},{"mask":"0xe","line":9}]}
"function":"doubled","callers":[15]
"flow":"exclusive","values":{"in":[0,-1,-2,-3],"cluster":[0,0,0,0],"out":[0,0,-1,-3]}
"iteration":2,"depth":2}
"out":[null,null,"0xc","0xc"]
"from":[1,0,3,2],"out.x":[1.1,0.1,3.1,2.1]
"scope":"work-group"' lanewise trace story.cl --json --global 6 --arg out='float2[6]'
check 'run writes a trace beside its output' 0 'expectation' \
    lanewise run costs.cl --trace costs.jsonl
check 'whose name gives its format' 0 '"event":"split"' cat costs.jsonl

cat >numbers.cl <<'END'
kernel void numbers(global ulong *out)
{
    uint lane = get_sub_group_local_id();
    out[0] += sub_group_reduce_max(ULONG_MAX - lane) + sub_group_reduce_min((char)-lane);
    out[0] += sub_group_shuffle(lane / 0.0f, lane) + sub_group_reduce_add(0.1 * 3);
    out[0] += sub_group_broadcast(-0.0f, 0);
}
END
check 'numbers that JSON cannot hold' 0 '"out":["18446744073709551615",
"out":[-3,-3,-3,-3]
"out":["nan","inf","inf","inf"]
"out":[-0.0,
"in":[0.30000000000000004,' lanewise trace numbers.cl --json --global 4 --width 4 \
    --arg out='ulong[1]' --check none

cat >signs.comp <<'END'
#version 450
#extension GL_KHR_shader_subgroup_shuffle : enable
layout(local_size_x = 4) in;
layout(binding = 0) buffer Out { int values[]; };
void main()
{
    for (int i = 0; i < 2; i++)
        values[gl_LocalInvocationIndex] = subgroupShuffle(-int(gl_LocalInvocationIndex), 3u);
}
END
check 'a shader' 0 'iteration 2
from = 3, out = -3' lanewise trace signs.comp --groups 1 --arg 0:0='int[4]'

cat >where.cl <<'END'
kernel void where()
{
    sub_group_reduce_max((int)(get_global_id(0) + 1000 * get_global_id(1)));
}
END
where='lanewise trace where.cl --global 512,4 --local 256,1 --check none --threads 3'
# shellcheck disable=SC2086 # a command and its words
{
    check 'a chosen subgroup' 0 'group 1,2, subgroup 5
out = 2447' $where --group 1,2 --subgroup 5
    $where --group all --subgroup 7 >many
    check 'that subgroup of each group' 0 'count=8.' count 'subgroup 7$' many
    check 'no such group' 2 'does not have' $where --group 2
    check 'no such subgroup' 2 'does not have' $where --subgroup 8
    check 'nor one past 32 bits' 2 'does not have' $where --subgroup 4294967296
    check 'a bad group' 2 "--group: cannot be '1,,2'" $where --group 1,,2
    check 'a full disk' 2 'cannot write to /dev/full' $where --trace /dev/full
    check 'a trace spares the source' 2 'would replace' $where --trace where.cl
}

printf '%s\n' '#define DEFINE(name) kernel void name(global int *out) { *out = 1; }' 'DEFINE(k)' >made.cl
check 'a kernel that a macro makes has its source' 0 '________  DEFINE(k)' \
    lanewise trace made.cl --global 1 --arg 'out=int[1]'

# Without checks, small branches become selects, and only the traced wave still takes them.
cat >small.cl <<'END'
kernel void small(global int *out)
{
    int x = get_global_id(0) % 4;
    if (x > 0) {
        if (x == 2)
            x = 20;
        else
            x += 4;
        x++;
    }
    out[get_global_id(0)] = x;
}
END
small() { lanewise trace small.cl --global 8 --local 4 --width 4 --arg out='int[8]' --print out "$@"; }
small --check all >checked.txt
check 'small branches' 0 'split: 0x4 to line 6, 0xa to line 8
0  6 21  8  0  6 21  8' small --check none
cp output unchecked.txt
check 'are told as they are written' 0 '' diff unchecked.txt checked.txt

echo 'kernel void spin(global int *go) { while (!*go) go[1] = 1; }' >spin.cl
check 'an endless loop is still found' 1 'no-progress' \
    lanewise trace spin.cl --global 4 --width 4 --arg go='int[2]' --trace /dev/null --check none

lanewise trace costs.cl --profile | tr -s ' ' >profile
check 'a profile' 0 ' 62 2 32.0 0 32.0 - 12 float far
 62 2 32.0 0 - 62 13 words[id * 32]
 2 2 32.0 0 - 2 14 words[id * 2
 0 2 32.0 0 1.0 - 11 float near
 0 2 32.0 0 4.0 0 15 vectors[id]
 3 6 16.0 0 - - 17 far += 1' cat profile
check 'the worst line is first' 0 'float far' sed -n 3p profile
check 'a profile of one subgroup' 0 '"line":12,"waste":31.0,"executions":1,' \
    lanewise trace costs.cl --profile --json --subgroup 1

check 'every launch of a program' 0 '' lanewise exec --trace every.txt "$host" 3
check 'is traced' 0 'count=4.' count '^kernel' every.txt
check 'a chosen launch' 0 'kernel mix
sub_group_broadcast: in = 2,' lanewise exec --kernel-filter 'm*' --launch 2 --trace - "$host" 3
cp output chosen.txt
check 'and no other' 0 'count=1.' count '^kernel' chosen.txt
check 'a profile under exec' 0 'profile of kernel link' lanewise exec --profile "$host" 1
check 'no launch is chosen' 0 'no launch to view' lanewise exec --profile --launch 9 "$host" 1
check 'a view that fails' 2 'does not have' lanewise exec --trace - --group 9 "$host" 1

# In Turkish the capital of i is not I, which must not change the names of the driver's variables.
if localedef -i tr_TR -f ISO-8859-9 ./turkish 2>/dev/null; then
    check 'a program in another locale' 0 'width 8' \
        env LOCPATH="$PWD" LC_ALL=turkish lanewise exec --width 8 --trace - "$host" 1
fi
