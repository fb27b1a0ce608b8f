fault_tests = tests/faults/forms.sh tests/faults/limits.sh tests/faults/outputs.sh
TESTS += $(fault_tests)
EXTRA_DIST += $(fault_tests) tests/faults/memory.sh

# A sanitizer has a malloc of its own, and cannot start under a limit on address space.
if !SANITIZED
TESTS += tests/faults/memory.sh
endif

check_PROGRAMS += tests/faults/host
tests_faults_host_SOURCES = tests/faults/host.c tests/faults/starve.h
tests_faults_host_LDADD = $(test_support_libs)

check_PROGRAMS += tests/faults/libstarve.so
tests_faults_libstarve_so_SOURCES = tests/faults/starve.c tests/faults/starve.h
tests_faults_libstarve_so_LDFLAGS = -shared
