api_tests = \
	tests/api/checked \
	tests/api/cycles \
	tests/api/events \
	tests/api/habits \
	tests/api/kernels \
	tests/api/memory \
	tests/api/objects \
	tests/api/process \
	tests/api/programs \
	tests/api/threads
check_PROGRAMS += $(api_tests)
TESTS += $(api_tests)
EXTRA_DIST += tests/api/format1.bin

noinst_LIBRARIES += tests/api/libcommon.a
tests_api_libcommon_a_SOURCES = tests/api/common.c tests/api/common.h
api_test_libs = tests/api/libcommon.a $(test_support_libs) $(CMOCKA_LIBS)

tests_api_checked_LDADD = $(api_test_libs)
tests_api_cycles_LDADD = $(api_test_libs)
tests_api_events_LDADD = $(api_test_libs)
tests_api_habits_LDADD = $(api_test_libs)
tests_api_kernels_LDADD = $(api_test_libs)
tests_api_memory_LDADD = $(api_test_libs)
tests_api_objects_LDADD = $(api_test_libs)
tests_api_process_LDADD = $(api_test_libs)
tests_api_programs_LDADD = $(api_test_libs)
tests_api_threads_LDADD = $(api_test_libs)
EXTRA_DIST += tests/api/.clang-tidy
