#!/bin/sh
# TAP, JUnit and results; reruns, shards and merging.
# shellcheck source=tests/suite/common.sh disable=SC2016 # the lists expand their own variables
. "${top_srcdir:?}/tests/suite/common.sh"

mkdir kernels
for name in a b c d; do kernel kernels/$name.cl 1; done
kernel "kernels/$(printf 'odd <&"\n\377#').cl" 2
cat >list.txt <<'END'
[bytes] printf '\000\001]]> é \033[31mred\033[0m \377 \355\240\200 \357\277\276\nok 99\n'; false
[flaky] echo >>$scratch/runs; test -f $scratch/mended
[steady] echo >>$scratch/runs
END
check 'any bytes' 1 'not ok 5 - kernels/odd <&"\x0a\xff?.cl:1
# \x00\x01]]> é red \xff \xed\xa0\x80 \xef\xbf\xbe
# ok 99
1..8' lanewise test --tap --junit whole.xml --results whole.json kernels list.txt
check 'JUnit' 0 '<testsuites name="lanewise" tests="8" failures="3"
<testsuite name="list.txt" tests="3" failures="2"
name="kernels/odd &lt;&amp;&quot;\x0a\xff#.cl:1"
<failure message="exit status 1">\x00\x01]]&gt; é red' cat whole.xml
has xmllint && check 'is well formed' 0 '' xmllint --noout whole.xml
check 'no progress but on a terminal' 1 '' sh -c 'lanewise test kernels 2>&1 | grep "of 5 done"'
echo 'sleep 1.2; ! cat /dev/tty' >slow.txt
has script && check 'progress, on a terminal that the tests do not have' 0 '0 of 1 done, 0 failed, 0:' \
    env TERM=xterm script -qec 'lanewise test --timeout 60 slow.txt' /dev/null </dev/null

shard() {
    lanewise test --shard "$1/3" --results "$1.json" kernels list.txt
}
if has parallel; then
    check 'shards under GNU parallel' 3 '' \
        parallel lanewise test --shard {}/3 --results {}.json kernels list.txt ::: 1 2 3
else
    for i in 1 2 3; do shard $i >/dev/null 2>&1; done
fi
check 'shards are even' 0 '1.json:3
2.json:3
3.json:2' grep -c '"name"' 1.json 2.json 3.json
check 'a merge' 1 '5 passed, 3 failed' lanewise test --merge --junit merged.xml 3.json 1.json 2.json
sed 's/ time="[^"]*"//' whole.xml >expected
check 'is like a single run' 0 '' sh -c 'sed "s/ time=\"[^\"]*\"//" merged.xml | diff expected -'
check 'a missing shard' 2 '2 shards are missing: 1/3, 3/3' lanewise test --merge 2.json
check 'a repeated shard' 2 'shard 2/3 is repeated' lanewise test --merge 1.json 2.json 2.json
check 'another split' 2 ' shards, but ' lanewise test --merge 2.json whole.json
lanewise test --shard 3/3 --results other.json kernels >/dev/null
check 'another suite' 2 'different suites' lanewise test --merge 1.json 2.json other.json
head -n 2 1.json >cut.json
check 'a file cut short' 2 'not a whole file' lanewise test --merge cut.json
sed 2d 1.json >less.json
check 'a file that lacks a test' 2 'damaged' lanewise test --merge less.json 2.json 3.json
check 'an empty shard' 2 'shard 4/4 is empty' lanewise test --shard 4/4 list.txt
for bad in 0/2 3/2 1/0 1 1/2x; do
    check "--shard $bad" 2 '--shard: ' lanewise test --shard $bad list.txt
done

touch "$scratch/mended"
: >"$scratch/runs"
check 'a rerun of a shard' 0 '1 passed, 0 failed, 2 not run again' \
    lanewise test --rerun 1.json --results 1.json kernels list.txt
check 'runs only what failed' 0 '' test "$(wc -l <"$scratch/runs")" = 1
check 'and can be merged' 1 '6 passed, 2 failed' lanewise test --merge 1.json 2.json 3.json
check 'nothing to rerun' 0 '0 passed, 0 failed, 3 not run again' \
    lanewise test --rerun 1.json kernels list.txt
echo '[new] false' >new.txt
check 'a rerun takes new tests' 1 'FAIL new' lanewise test --rerun whole.json kernels list.txt new.txt
check 'results in format 1' 1 'FAIL b
    two
1 passed, 1 failed' lanewise test --merge /dev/stdin <<'END'
{"lanewise_results": 1, "suite": "0123456789abcdef", "suite_size": 2, "shard": 1, "shards": 1, "tests": [
{"name": "a", "file": "l.txt", "outcome": "pass", "status": 0, "seconds": 0.5, "missed_driver": false, "reason": "", "output": ""},
{"name": "b", "file": "l.txt", "outcome": "fail", "status": 1, "seconds": 1, "missed_driver": false, "reason": "exit status 1", "output": "two\n"}
]}
END

check 'a full disk' 2 'cannot write to /dev/full: No space' lanewise test --junit /dev/full kernels/a.cl
check 'for the output' 2 'No space' sh -c 'lanewise test --tap kernels >/dev/full'
check 'a missing folder' 2 'cannot write to absent/a.xml' lanewise test --junit absent/a.xml kernels
check 'a report over a list' 2 'would replace list.txt' lanewise test --junit list.txt list.txt
check 'two reports in one file' 2 'cannot both be' lanewise test --junit x --results x kernels
check 'nothing is left behind' 0 '' rmdir "$TMPDIR"
