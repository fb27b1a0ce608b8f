# Each program also takes SEED [COUNT], to replay a failure or to search further.
check_PROGRAMS += tests/random/random-masks tests/random/random-values
TESTS += tests/random/random-masks tests/random/random-values
seeded_sources = tests/random/omissions.h tests/random/seeds.c tests/random/seeds.h

tests_random_random_masks_SOURCES = $(seeded_sources) \
	tests/random/masks/generate.c \
	tests/random/masks/main.c \
	tests/random/masks/model.c \
	tests/random/masks/print.c \
	tests/random/masks/program.h
tests_random_random_masks_LDADD = $(test_support_libs)

values_sources = $(seeded_sources) \
	tests/random/values/actions.c \
	tests/random/values/actions.h \
	tests/random/values/builtins.c \
	tests/random/values/builtins.def \
	tests/random/values/builtins.h \
	tests/random/values/device.c \
	tests/random/values/device.h \
	tests/random/values/expressions.c \
	tests/random/values/expressions.h \
	tests/random/values/generate.c \
	tests/random/values/launch.c \
	tests/random/values/launch.h \
	tests/random/values/nodes.c \
	tests/random/values/nodes.h \
	tests/random/values/print.c \
	tests/random/values/program.h \
	tests/random/values/statements.c \
	tests/random/values/statements.h

tests_random_random_values_SOURCES = $(values_sources) \
	tests/random/values/evaluate.c \
	tests/random/values/main.c
tests_random_random_values_LDADD = $(test_support_libs)

# agree.sh compares platforms. checked.sh needs no other.
check_PROGRAMS += tests/random/random-digests
tests_random_random_digests_SOURCES = $(values_sources) tests/random/values/digests.c
tests_random_random_digests_LDADD = $(test_support_libs)
TESTS += tests/random/checked.sh
EXTRA_DIST += tests/random/agree.sh tests/random/checked.sh tests/random/pocl.sh
