#!/bin/sh
# Random kernels have defined behaviour, so the checks must find nothing in them and change nothing.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"
agree=$top_srcdir/tests/random/agree.sh digests=$top_builddir/tests/random/random-digests

"$agree" "$digests" save 500 30 >answers
check 'the checks find nothing, and change no result' 0 '30 agree, 0 differ' \
    lanewise exec --check all --report findings -- "$agree" "$digests" compare answers
check 'there is no warning either' 0 '' test ! -s findings

sed '1s/[^ ]*$/0/; 2s/[^ ]*$/wrong/; 3s/ [^ ]* / 0 /; 4q' answers >edited
check 'a difference is told from an answer that was set aside, or is stale' 1 'seed 500:
1 agree, 1 differ, 1 wrong, 1 not run' "$agree" "$digests" compare edited
