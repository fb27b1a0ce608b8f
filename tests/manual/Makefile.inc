TESTS += tests/manual/examples.sh tests/manual/references.sh
EXTRA_DIST += tests/manual/examples.sh tests/manual/extract.awk tests/manual/references.sh

check_PROGRAMS += tests/manual/program
tests_manual_program_LDADD = $(test_support_libs)
