#!/bin/sh
# Lists of commands, plain and the CTS's, and lists of known failures.
# shellcheck source=tests/suite/common.sh disable=SC2016 # the lists expand their own variables
. "${top_srcdir:?}/tests/suite/common.sh"

printf '%s\n' '# a comment' '' './solver 0' '[overrun] ./solver 1; true' '[ -x solver ]' 'exit 3' \
    ./absent 'exit 3' >plain.txt
check 'commands' 1 'pass ./solver 0
FAIL overrun
[out-of-bounds]
an error finding, and exit status 1
pass [ -x solver ]
FAIL exit 3 (2)
exit status 127
never loaded by 1 command that passed
2 passed, 4 failed' lanewise test --verbose plain.txt
check 'a finding need not fail' 0 '1 passed' lanewise test --error-exitcode 0 --only overrun plain.txt
check 'the report of findings' 1 '' lanewise test --report findings --only overrun plain.txt
check 'is where it was asked for' 0 out-of-bounds cat findings
check 'a report on standard output has the findings of tests that pass' 0 '1' sh -c \
    'lanewise test --error-exitcode 0 --report /dev/stdout --only overrun plain.txt >out; grep -c "^{.*out-of-bounds" out'
check 'the names of a shard' 0 '[./solver 0,[ -x solver ],./absent]' sh -c \
    'echo "[$(lanewise test -j2 --list --shard 1/2 plain.txt | paste -sd,)]"'
echo './solver 0 | grep "subgroups of 8" && test -z "$LANEWISE_CHECK"' >width.list
check 'options reach the driver' 0 '1 passed' lanewise test --width 8 width.list
check 'a pattern that matches nothing' 2 "no test matches 'x*'" lanewise test --only 'x*' plain.txt
echo '# nothing' >empty.txt
check 'an empty list' 2 'no command in empty.txt' lanewise test width.list empty.txt
check 'a missing folder' 2 'cannot find absent' lanewise test --binaries absent plain.txt
mkdir folder
kernel folder/k.cl 1
echo false >folder/data.txt
check 'a search takes no list' 0 '1 passed, 0 failed' lanewise test folder
check 'a kernel file in a pipe' 0 '1 passed' sh -c 'cat folder/k.cl | lanewise test /dev/stdin'

mkdir 'my é' 'my é/data'
echo 7 >'my é/data/in'
printf '\357\273\277# x\r\n[café] grep 7 data/in\r\n\r\n../solver 0' >'my é/a list.TXT'
check 'a list from Windows' 0 'pass café
pass ../solver 0
2 passed' lanewise test --verbose 'my é/a list.TXT'

mkdir -p tree/basic flat
cat >flat/test_basic <<'END'
#!/bin/sh
test -f beside || exit
case $* in
'quick* a,b' | 'two words' | '') ;;
liar) seq 9999 && echo 'x FAILED' && seq 9999 ;;
*) exit 1 ;;
esac
END
chmod +x flat/test_basic
touch flat/beside flat/quicker
cp flat/* tree/basic
printf '\357\273\277' >cts.csv
printf '%s\r\n' '#Off,basic/test_basic no' 'Basic (all) , basic/test_basic' \
    'Sums, long,basic/test_basic quick* a,b' '"# saved, again",,' ',,' \
    '"A ""quoted"", name","basic/test_basic ""two words""",' 'Windows,basic\test_basic' \
    'CL_DEVICE_TYPE_CPU, Linear,basic/test_basic no' 'CL_DEVICE_TYPE_GPU, Ours,basic/test_basic' \
    'Liar,basic/test_basic liar' 'Absent,gl/test_gl' >>cts.csv
for layout in tree flat; do
    check "a CTS list, $layout" 1 'left out 1 row
pass Basic (all)
pass Sums, long
pass A "quoted", name
pass Windows
pass Ours
printed FAILED
has no program for '"'gl/test_gl'"'
5 passed, 2 failed' lanewise test --verbose --binaries "$layout" cts.csv
done
printf '\nBasic;basic/test_basic\n' >other.csv
check 'a row with no comma' 2 'other.csv:2: expected a name, a comma' lanewise test other.csv

kernel folder/bad.cl 2
printf '\357\273\277# why\r\nbad.cl\r\nexit 3*  # both\r\n./absent\r\ngone\r\noverrun' >known
check 'known failures' 0 "known:5: warning: no test matches 'gone'
3 passed, 0 failed, 5 known failures" lanewise test --known-failures known ./folder plain.txt
echo 'folder/*.cl:*' >known
check 'an unexpected pass' 1 'UNEXPECTED PASS folder/k.cl:1
0 passed, 0 failed, 1 known failure, 1 unexpected pass' lanewise test --known-failures known folder
check 'in TAP' 1 'not ok 1 - folder/bad.cl:1 # TODO
ok 2 - folder/k.cl:1 # TODO' lanewise test --tap --known-failures known folder
echo k.cl >known
check 'an entry for another shard' 1 '' sh -c \
    'lanewise test --shard 1/2 --known-failures known folder 2>&1 | grep warning'
check 'nothing is left behind' 0 '' rmdir "$TMPDIR"
