#!/bin/sh
# That the manual's links lead somewhere, and that it leaves out no page and no option.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

anchors() {
    sed -n 's/^##* //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9\n-'
}

broken_links() {
    for page in "$top_srcdir/README.md" "$top_srcdir"/docs/*.md; do
        # shellcheck disable=SC2016
        sed 's/`[^`]*`//g' "$page" | grep -o '\]([^):]*)' | sed 's/^](//; s/)$//' |
            while IFS='#' read -r path anchor; do
                target=${path:+${page%/*}/$path}
                [ -e "${target:=$page}" ] && { [ -z "$anchor" ] || anchors "$target" | grep -qx "$anchor"; } ||
                    echo "${page##*/}: $path#$anchor"
            done
    done | grep .
}
check 'every link leads somewhere' 1 '' broken_links

absent_sources() {
    # shellcheck disable=SC2016
    cat "$top_srcdir"/docs/*.md | grep -oE '`(sim|frontend|runtime|tests|kernels)/[a-z0-9_./-]*`' | tr -d '`' |
        while read -r path; do
            [ -e "$top_srcdir/$path" ] || [ -e "$top_srcdir/$path.c" ] || echo "$path"
        done | grep .
}
check 'every source file that it names is there' 1 '' absent_sources

check 'the README lists every page' 0 "$(cd "$top_srcdir" && printf '(%s) |\n' docs/*.md)" \
    cat "$top_srcdir/README.md"

unmentioned_options() {
    for command in exec run test sweep learn; do
        lanewise $command --help | sed -n 's/^  \(--[a-z-]*\).*/\1/p'
    done | sort -u >options
    [ -s options ] || return 2
    cat "$top_srcdir"/docs/*.md | grep -o -- '--[a-z-]*' | sort -u | comm -23 options - | grep .
}
check 'every option is in the manual' 1 '' unmentioned_options
