#!/bin/sh
# Compares two OpenCL platforms on random kernels. Each command runs on the platform that its
# environment selects. DIGESTS is the program tests/random/random-digests of a build.
#
#   agree.sh DIGESTS save FIRST COUNT >ANSWERS
#   agree.sh DIGESTS compare ANSWERS
#
# A saved answer that is a word, and no digest, is counted and not compared. Besides `unsupported`
# and `crashed`, you may write one there yourself, such as `wrong`.
set -u
digests=${1:?} command=${2:?}

# Goes on after a kernel that ends the process.
save() {
    seed=$1 end=$(($1 + $2))
    while [ "$seed" -lt "$end" ]; do
        "$digests" "$seed" $((end - seed)) >"$scratch" && { cat "$scratch"; return; }
        [ $? -gt 128 ] || exit 2
        cat "$scratch"
        seed=$((seed + $(wc -l <"$scratch")))
        echo "$seed - crashed"
        seed=$((seed + 1))
    done
}

compare() {
    first=$(sed 's/ .*//; q' "$1") || exit 2
    save "${first:?}" "$(wc -l <"$1")" | paste "$1" - | awk '
        $3 !~ /^[0-9a-f]+$/ { others[$3]++; next }
        $6 != "crashed" && $2 != $5 { stale++; next }
        $3 "" == $6 { agreed++; next }
        { differing++; print "seed " $1 ": " $6 ", not " $3 }
        END {
            printf "%d agree, %d differ", agreed, differing
            for (word in others) printf ", %d %s", others[word], word
            print stale ? ", " stale " not run, or saved from another generator" : ""
            exit differing || stale || !agreed
        }'
}

scratch=$(mktemp) || exit
trap 'rm -f "$scratch"' EXIT
case $command in
save) save "${3:?}" "${4:?}" ;;
compare) compare "${3:?}" ;;
*) echo "$0: the commands are save and compare" >&2 && exit 2 ;;
esac
