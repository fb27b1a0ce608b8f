check_PROGRAMS += tests/subgroups/sweep
TESTS += tests/subgroups/sweep
tests_subgroups_sweep_SOURCES = \
	tests/subgroups/inputs.c \
	tests/subgroups/inputs.h \
	tests/subgroups/reference.c \
	tests/subgroups/reference.h \
	tests/subgroups/sweep.c
tests_subgroups_sweep_LDADD = $(test_support_libs)
