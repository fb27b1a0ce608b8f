#!/bin/sh
# Every lesson of the course, and lanewise learn.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

# Prints the directives in which a lesson's solution differs from its exercise.
regraded() {
    grep '^//@' "$1/exercise.cl" >graded
    grep '^//@' "$1/solution.cl" | diff graded -
}

for lesson in "$top_srcdir"/kernels/lessons/*/; do
    title=$(basename "$lesson")
    # shellcheck disable=SC2016
    answer=$(sed -n '/^<details>/,$s/^`\(.*\)`$/\1/p' "$lesson/README.md" | head -n 1)
    check "$title: is handed out" 0 "Wrote $title/exercise.cl" lanewise learn "$title"
    check "$title: the page's answer is the machine's" 0 'Right.' \
        lanewise learn "$title" --answer "$answer"
    check "$title: the starter fails" 1 'hint: ' lanewise test "$title/exercise.cl"
    check "$title: the example and the solution pass" 0 ' 0 failed' \
        lanewise test "$lesson/example.cl" "$lesson/solution.cl"
    check "$title: the solution is graded as the starter is" 0 '' regraded "$lesson"
done

check 'the course is listed' 0 '07-shuffles
Width portability' lanewise learn
check 'a wrong prediction' 1 'Not quite.
0x4a' lanewise learn masks --answer 0x52
check 'a prediction that is drawn' 0 'Right.' lanewise learn 2 --answer '.#.#..#.'
for slip in 01001010 4a '.#.#'; do
    check "$slip is not marked" 2 'is no mask of 8 lanes' lanewise learn 2 --answer "$slip"
done
lanewise learn 2 >page
check 'the page keeps its answer back' 1 '' grep -q 0x4a page
check 'and so does the folder' 1 '' test -e 02-masks/solution.cl
echo 'my work' >02-masks/exercise.cl
check "a learner's work is kept" 0 'Kept your 02-masks/exercise.cl' lanewise learn 2
check 'also from inside its folder' 0 'Kept your exercise.cl
lanewise test exercise.cl' env -C 02-masks lanewise learn 2
check 'as it was' 0 'my work' cat 02-masks/exercise.cl
check 'the solution, on request' 0 '2 * get_sub_group_local_id()' lanewise learn 2 --solution
check 'an unknown lesson' 2 "there is no lesson '99'" lanewise learn 99

mkdir 'my cours é'
cp -R "$top_srcdir/kernels/lessons/04-loops" 'my cours é/1-mine'
chmod -R u+w 'my cours é'
printf '\357\273\277# Mine\r\n\r\n[example.cl](example.cl)\r\n' >'my cours é/1-mine/README.md'
check "a teacher's course" 0 "Mine
lanewise learn --course 'my cours é' 1-mine" lanewise learn --course 'my cours é'
check "a teacher's lesson, by its path" 0 '| kernel void count_digits
Wrote 1-mine/exercise.cl' lanewise learn 'my cours é/1-mine'
