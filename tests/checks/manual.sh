#!/bin/sh
# Each example in docs/checks.md is a kernel file. The diff that follows one is its fix: with that
# applied, the same launch must have no findings.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

awk '
    function write_fix(   i, line) {
        for (i = 1; i <= lines; i++) {
            line = example[i]
            sub(/ *\/\/@ *expect .*/, "", line)
            printf "%s", line in replacement ? replacement[line] : line "\n" > (name "-fixed.cl")
        }
        print "//@ expect no findings" > (name "-fixed.cl")
    }
    /^#+ / { heading = $2; gsub(/[^a-z-]/, "", heading) }
    /^```$/ { if (block == "diff") write_fix(); block = "" }
    block == "c" { print > (name ".cl"); example[++lines] = $0 }
    block == "diff" && /^-/ { old = substr($0, 2); replacement[old] = "" }
    block == "diff" && /^\+/ { replacement[old] = replacement[old] substr($0, 2) "\n" }
    /^```c$/ { block = "c"; name = heading "-" NR; lines = 0; split("", replacement) }
    /^```diff$/ { block = "diff" }
' "$top_srcdir/docs/checks.md"

for example in *.cl; do
    check "$example" 0 '' lanewise test "$example"
done
