check_PROGRAMS += tests/maths/accuracy
TESTS += tests/maths/accuracy
tests_maths_accuracy_SOURCES = \
	tests/maths/accuracy.c \
	tests/maths/formulas.c \
	tests/maths/formulas.def \
	tests/maths/maths.h \
	tests/maths/samples.c
tests_maths_accuracy_LDADD = $(test_support_libs)
