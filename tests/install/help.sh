#!/bin/bash
# The man pages and completion, which must have all that --help has.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

lacks() {
    local option
    while read -r option; do
        grep -qF -- "\\fB${option//-/\\-}\\fR" "$top_builddir/man/lanewise-$1.1" || echo "man: $option"
        lanewise --complete "$1" - | cut -f 1 | grep -qxF -- "$option" || echo "shell: $option"
    done < <(lanewise "$1" --help | sed -n '/^Options:/,/^Examples:/s/^  \(-[^ ]*\).*/\1/p')
}

for command in $(lanewise --complete '' | sed 1d | cut -f 1); do
    check "every option of $command" 0 '[]' echo "[$(lacks "$command" 2>&1)]"
done
check 'variables' 0 'LANEWISE_MAX_GROUP_SIZE' cat "$top_builddir/man/lanewise.1"
check 'a backslash is text' 0 '32 \e' cat "$top_builddir/man/lanewise-run.1"
check 'pages need a folder' 2 'cannot write to absent/lanewise-exec.1' lanewise --man absent

answers() {
    check "completes $(printf '%q ' "${@:2}")" 0 "[$1]" \
        echo "[$(lanewise --complete "${@:2}" | cut -f 1 | paste -s -d ' ')]"
}

answers 'words trace test' t
answers 'words run' help r
answers 'words --version' --v
answers 'words --width' run a.cl --wi
answers 'words 4 8 16 32 64' run --width ''
answers 'words 16' run --width=1
answers 'words data-race,undefined-value' exec --check data-race,un
answers 'words cl_khr_fp16 cl_khr_fp64' test --hide-extension cl_khr_fp
answers 'words 02-masks' learn 02
answers 'words' run --global ''
answers 'words' absent ''
answers files run --width 8 ''
answers files trace --html ''
answers files run -- -
answers folders exec --capture=
answers 'program 4' exec --width 8 ''
answers 'program 3' exec -- ls --co
answers 'program 2' exec ls --width ''
