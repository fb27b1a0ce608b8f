view_tests = tests/views/capture.sh tests/views/masks.sh tests/views/page.sh tests/views/trace.sh
TESTS += $(view_tests)
EXTRA_DIST += $(view_tests) tests/views/costs.cl tests/views/format1 tests/views/page.js \
	tests/views/story.cl tests/views/story.txt

check_PROGRAMS += tests/views/host
tests_views_host_SOURCES = tests/views/host.c
tests_views_host_LDADD = $(test_support_libs)
