#!/bin/sh
# The masks in the traces of tests/reconvergence. Each NNN.masks lists `subgroup mark mask` in order,
# from a model whose hashes of those masks equal the GPU's.
# shellcheck source=tests/cli/tap.sh
. "${top_srcdir:?}/tests/cli/tap.sh"

compare() {
    lanewise trace "$1" --launch 1 --subgroup all --check none >lines &&
        awk '/^group/ { subgroup = $NF }
             /MARK\(/ { gsub(/[^0-9]/, "", $NF); print subgroup, $NF, substr($2, 3) }' lines |
        diff - "${1%.cl}.masks"
}

for program in "$top_srcdir"/tests/reconvergence/*.cl; do
    check "${program##*/}" 0 '' compare "$program"
done
