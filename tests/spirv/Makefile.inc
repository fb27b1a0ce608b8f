TESTS += tests/spirv/command.sh tests/spirv/programs
EXTRA_DIST += tests/spirv/command.sh tests/spirv/lavapipe.sh

check_PROGRAMS += tests/spirv/programs
tests_spirv_programs_LDADD = $(api_test_libs)

# Not a part of `make check`, as it needs libvulkan-dev, mesa-vulkan-drivers and glslang-tools.
EXTRA_PROGRAMS += tests/spirv/oracle
CLEANFILES += tests/spirv/oracle
tests_spirv_oracle_SOURCES = \
	tests/spirv/generate.c \
	tests/spirv/generate.h \
	tests/spirv/oracle.c \
	tests/spirv/vulkan.c \
	tests/spirv/vulkan.h
tests_spirv_oracle_LDADD = -lvulkan

LAVAPIPE_SEEDS = 1 100
.PHONY: check-lavapipe
check-lavapipe: all tests/spirv/oracle
	$(srcdir)/tests/spirv/lavapipe.sh . $(LAVAPIPE_SEEDS)
EXTRA_DIST += tests/spirv/.clang-tidy
