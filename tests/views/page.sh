#!/bin/sh
# The page, in headless Chromium. The checks of page.js are appended to it, and leave their results
# in the document.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

file='<img src=x onerror=alert(1)> "é".cl'
cat >"$file" <<'END'
// </script><script>document.title = 'taken'</script> <!-- <b id="taken"> &amp;
kernel void marked(global int *out, int rounds)
{
    int lane = get_sub_group_local_id(), sum = 0;
    int other = sub_group_shuffle_xor(lane * 10, 1);
    if (lane < 6)
        sum = sub_group_non_uniform_scan_inclusive_add(lane);
    out[get_global_id(0)] = sum + other;
    for (int i = 0; i < rounds; i++)
        sum += i;
}
END
check 'a page' 1 'out-of-bounds' lanewise trace "$file" --global 16 --width 8 --subgroup all \
    --arg out='int[14]' --arg rounds=0 --html short.html
check 'has no markup from the kernel' 1 '' grep -F -e '<img' -e '<b id' -e '<!--' short.html
check 'and needs no other file' 1 '' grep -E '(src|href)="[^#]|@import|url\([^#]' short.html
check 'a long page' 0 '' lanewise trace "$file" --global 8 --width 8 --arg out='int[8]' \
    --arg rounds=34000 --html long.html
check 'a page under exec' 0 '' \
    lanewise exec --kernel-filter mix --html driver.html "$top_builddir/tests/views/host" 2

browser=$(command -v chromium || command -v chromium-browser || echo chromium)
[ "$(id -u)" != 0 ] || as_root=--no-sandbox

browse() {
    printf '<script>%s\nreport(checks.%s)</script>' "$(cat "$top_srcdir/tests/views/page.js")" "$1" >>"$1.html"
    HOME=$scratch "$browser" --headless ${as_root:+"$as_root"} --disable-gpu --no-first-run \
        --disable-background-networking --disable-component-update --user-data-dir=profile \
        --window-size=1280,720 --dump-dom "file://$scratch/$1.html" 2>/dev/null | grep 'id="verdict"'
}

for page in short long driver; do
    has "$browser" || continue
    check "the $page page in a browser" 0 '>all is well<' browse $page
done
