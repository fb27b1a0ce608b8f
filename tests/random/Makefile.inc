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

tests_random_random_values_SOURCES = $(seeded_sources) \
	tests/random/values/evaluate.c \
	tests/random/values/expressions.c \
	tests/random/values/expressions.h \
	tests/random/values/generate.c \
	tests/random/values/main.c \
	tests/random/values/print.c \
	tests/random/values/program.h
tests_random_random_values_LDADD = $(test_support_libs)
