#!/bin/sh
# Captures, and their replay. Those in format1 were made by the release that first wrote that
# format, and must never be made again.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

host=$top_builddir/tests/views/host
second='1438 1458 1478 1478'
capture() { lanewise exec --kernel-filter mix --launch 2 --capture "$@"; }
replay() { lanewise run --print 'whole[0..3]' "$@"; }

check 'a capture leaves the program as it was' 0 "round 2: $second" \
    capture 'é d' --width 8 "$host" 3
check 'run replays it' 0 "$second" replay 'é d'
check 'trace replays it, at its width' 0 'width 8
sub_group_broadcast: in = 2,' lanewise trace 'é d/'
check 'sweep replays it' 0 'the same results' lanewise sweep 'é d'
check 'an argument may be changed' 0 '1445 1465 1485 1485' replay 'é d' --arg round=0,0,9
check 'a capture is never replaced' 2 'new or empty folder' capture 'é d' "$host" 3
check 'only exec captures' 2 "is for 'lanewise exec'" replay 'é d' --capture other
check 'a folder that cannot be made' 2 'cannot capture' capture absent/folder "$host" 3

changed() {
    rm -rf changed && cp -R 'é d' changed && sed -i "$2" "changed/$1" && replay changed
}
check 'the source may be changed' 0 '2438 2458 2478 2478' changed program.cl 's/\* 1000/* 2000/'
check 'a later format' 2 'has format 2' changed capture.json 's/"format": 1/"format": 2/'
check 'unknown fields' 0 "$second" changed capture.json 's/"format": 1/&, "new": []/'
check 'a short manifest' 2 'damaged' changed capture.json '20q'
check 'a missing field' 2 'damaged' changed capture.json 's/"memory":/"other":/'
check 'a file of the wrong size' 2 'bytes' changed capture.json 's/"size": 256/"size": 257/'
check 'a file elsewhere' 2 'outside its folder' changed capture.json 's/memory-0/..\/&/'
check 'an argument past its memory' 2 'no memory' changed capture.json 's/"size": 128/"size": 129/'
check 'an image past its memory' 2 'does not fit' changed capture.json '/"pitch"/,/]/s/12/16/'

echo '#define SCALE 10' >scale.h
check 'a program that has a header' 0 "$second" capture included "$host" 2 '#include "scale.h"
'
rm scale.h
check 'is replayed without it' 0 "$second" replay included
check 'and traced with its source' 0 'calls++;' lanewise trace included
check 'and debugged with its variables' 0 'calls = ' sh -c 'echo print calls | lanewise debug included'

echo >newline
check 'a program that embeds a file' 0 "$second" capture embedded "$host" 2 'enum { SCALE =
#embed "newline"
};'
rm newline
check 'is replayed without that' 0 "$second" replay embedded

for stored in "$top_srcdir"/tests/views/format1/*; do
    check "format 1, from ${stored##*/}" 0 "$second" replay "$stored"
done
