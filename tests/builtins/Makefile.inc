TESTS += tests/builtins/run.sh
EXTRA_DIST += tests/builtins/run.sh tests/builtins/extensions.cl tests/builtins/host.cl \
	tests/builtins/printf.cl tests/builtins/printf.txt

check_PROGRAMS += tests/builtins/liboracle.so
tests_builtins_liboracle_so_SOURCES = tests/builtins/oracle.c
tests_builtins_liboracle_so_LDFLAGS = -shared
tests_builtins_liboracle_so_CFLAGS = $(AM_CFLAGS) -fvisibility=default -Wno-missing-prototypes
