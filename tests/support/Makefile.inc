# What test programs share. Link with $(test_support_libs).
noinst_LIBRARIES += tests/libsupport.a
tests_libsupport_a_SOURCES = \
	tests/support/compilers.c \
	tests/support/compilers.h \
	tests/support/host.c \
	tests/support/host.h \
	tests/support/random.h \
	tests/support/scalar.c \
	tests/support/scalar.h \
	tests/support/variants.c \
	tests/support/variants.h

test_support_libs = tests/libsupport.a $(OPENCL_LIBS) -lm
