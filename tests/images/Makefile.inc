check_PROGRAMS += tests/images/api tests/images/hidden tests/images/sweep
TESTS += tests/images/api tests/images/hidden tests/images/sweep
tests_images_api_SOURCES = tests/images/api.c
tests_images_api_LDADD = $(test_support_libs) $(CMOCKA_LIBS)
tests_images_hidden_SOURCES = tests/images/hidden.c
tests_images_hidden_LDADD = $(test_support_libs)
tests_images_sweep_SOURCES = \
	tests/images/reference.c \
	tests/images/reference.h \
	tests/images/sweep.c
tests_images_sweep_LDADD = $(test_support_libs)
