#!/bin/sh
# Runs a command on PoCL, set to compile quickly. The first argument is its .icd file or folder.
OCL_ICD_VENDORS=${1:?} && shift
unset OCL_ICD_FILENAMES
export OCL_ICD_VENDORS POCL_WORK_GROUP_METHOD="${POCL_WORK_GROUP_METHOD:-loops}" \
    POCL_WORK_GROUP_SPECIALIZATION=0 POCL_KERNEL_CACHE=0 POCL_LLVM_VERIFY=0
exec "$@"
