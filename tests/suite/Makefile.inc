suite_tests = tests/suite/isolation.sh tests/suite/lists.sh tests/suite/quota.sh \
	tests/suite/reports.sh
TESTS += $(suite_tests)
EXTRA_DIST += $(suite_tests) tests/suite/common.sh

check_PROGRAMS += tests/suite/libmishaps.so
tests_suite_libmishaps_so_SOURCES = tests/suite/mishaps.c
tests_suite_libmishaps_so_LDFLAGS = -shared
tests_suite_libmishaps_so_CFLAGS = $(AM_CFLAGS) -fvisibility=default -Wno-missing-prototypes

check_PROGRAMS += tests/suite/quota
tests_suite_quota_LDADD = runtime/libcore.a
