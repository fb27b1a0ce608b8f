#!/bin/sh
# Runs a command on PoCL, set to compile quickly. The first argument is its .icd file or folder.
# Its usual way to make work-group functions crashes on loops that have two entries.
OCL_ICD_VENDORS=${1:?} && shift
unset OCL_ICD_FILENAMES
export OCL_ICD_VENDORS POCL_WORK_GROUP_METHOD=cbs POCL_WORK_GROUP_SPECIALIZATION=0 \
    POCL_EXTRA_BUILD_FLAGS=-cl-opt-disable POCL_KERNEL_CACHE=0 POCL_LLVM_VERIFY=0
exec "$@"
