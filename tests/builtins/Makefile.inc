TESTS += tests/builtins/run.sh
EXTRA_DIST += tests/builtins/run.sh tests/builtins/extensions.cl tests/builtins/host.cl \
	tests/builtins/inverse_ballot.cl

check_PROGRAMS += tests/builtins/liboracle.so
tests_builtins_liboracle_so_SOURCES = tests/builtins/oracle.c
tests_builtins_liboracle_so_LDFLAGS = -shared
tests_builtins_liboracle_so_CFLAGS = $(AM_CFLAGS) -fvisibility=default -Wno-missing-prototypes

check_PROGRAMS += tests/builtins/image_blocks
TESTS += tests/builtins/image_blocks
tests_builtins_image_blocks_SOURCES = tests/builtins/image_blocks.c
tests_builtins_image_blocks_LDADD = $(test_support_libs)
