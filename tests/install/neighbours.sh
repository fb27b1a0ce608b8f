#!/bin/sh
# The driver in one process with PoCL and Mesa, each of which links an LLVM, and under Python's
# multiprocessing. Needs Debian's pocl-opencl-icd, mesa-opencl-icd and python3-pyopencl.
here=$(realpath "$(dirname "$0")")
# shellcheck source=tests/cli/tap.sh
. "$here/../cli/tap.sh"

ours=$(lanewise --icd)
pocl=$(cat /etc/OpenCL/vendors/pocl.icd)
mesa=$(cat /etc/OpenCL/vendors/rusticl.icd)
# Mesa's device for the processor is off by default; the first name is that of older releases.
export LP_CL=1 RUSTICL_ENABLE=llvmpipe XDG_CACHE_HOME="$scratch/cache"
unset OCL_ICD_FILENAMES

together() {
    scope=$1
    shift
    folder=$(mktemp -d "$scratch/vendors-XXXXXX")
    for driver; do
        echo "$driver" >"$folder/${driver##*/}.icd"
    done
    OCL_ICD_VENDORS=$folder "$top_builddir/tests/install/neighbours" "$scope" "$@"
}

ran='ran on Lanewise
ran on Portable Computing Language
ran on rusticl'
for scope in local global; do
    check "loaded first, $scope" 0 "$ran" together $scope "$ours" "$pocl" "$mesa"
    check "loaded last, $scope" 0 "$ran" together $scope "$mesa" "$pocl" "$ours"
done
check 'multiprocessing' 0 'ran with spawn' lanewise exec -- /usr/bin/python3 "$here/pool.py"
[ "$failures" = 0 ]
