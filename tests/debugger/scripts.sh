#!/bin/sh
# Each session is a transcript: a command line, then the dialogue, then the exit status. What follows
# the prompts is given to the command as its script, and the whole must come out the same.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"
cp "$top_srcdir"/tests/debugger/kernels/* .
PATH=$top_builddir/tests/debugger:$PATH

replay() {
    command=$(sed -n '1s/^\$ //p' "$1")
    {
        echo "\$ $command"
        sed -n 's/^(lanewise) //p' "$1" | sh -c "$command" 2>&1
        echo "status $?"
    } | diff "$1" -
}

for session in "$top_srcdir"/tests/debugger/sessions/*.txt; do
    check "$(basename "$session" .txt)" 0 '' replay "$session"
done

printf '\357\273\277next\r\n\r\n# a comment\r\nprint id + 1' >saved
check 'a script as an editor saved it' 0 'lane  0:  1' sh -c 'lanewise debug flow.cl <saved'
check 'no trace at the same time' 2 'makes no trace' lanewise debug flow.cl --profile
check 'the driver loads no line editor' 1 '' grep -a libedit "$top_builddir/liblanewise.so"
