#!/bin/sh
# Runs after all other tests, and fails if a sanitizer has reported on any process since it last ran.
echo 1..1

# A compiler outlives its host by as long as it takes to look for leaks.
compiler=$(realpath "${top_builddir:?}/lanewise-compiler")
for _ in $(seq 100); do
    find /proc/[0-9]*/exe -lname "$compiler" 2>/dev/null | grep -q . || break
    sleep 0.1
done

# These are no faults: a request for too much memory, a forked child's lack of threads, and a process
# that is killed while it looks for leaks.
if grep -shv -e 'failed to allocate' -e 'was not suspended' -e 'Unable to get registers' \
    "$top_builddir"/reports/* | sed 's/^/# /' | grep .; then
    echo "not ok 1 - the sanitizers report nothing"
else
    echo "ok 1 - the sanitizers report nothing"
fi
rm -f "$top_builddir"/reports/*
