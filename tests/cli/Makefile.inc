TESTS += tests/cli/exec.sh tests/cli/run.sh tests/cli/test.sh
EXTRA_DIST += tests/cli/exec.sh tests/cli/run.sh tests/cli/tap.sh tests/cli/test.sh

check_PROGRAMS += tests/cli/host
tests_cli_host_SOURCES = tests/cli/host.c
tests_cli_host_LDADD = $(test_support_libs)
