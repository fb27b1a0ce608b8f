# The fuzzers are the product's own objects behind libFuzzer's main, and stand beside the compiler
# so that they find it. See docs/testing.md.
EXTRA_DIST += tests/fuzz/launches.awk tests/fuzz/run.sh tests/fuzz/seeds.sh tests/fuzz/subjects

.PHONY: fuzz
if ADDRESS_SANITIZER
fuzzers = fuzz-binary fuzz-command fuzz-compiler
check_PROGRAMS += $(fuzzers)
TESTS += tests/fuzz/run.sh

FUZZ_SECONDS = 120
fuzz: all $(fuzzers)
	$(AM_TESTS_ENVIRONMENT) FUZZ_SECONDS=$(FUZZ_SECONDS) $(srcdir)/tests/fuzz/run.sh $(FUZZ_TARGETS)

check_LIBRARIES = tests/fuzz/libmain.a
tests_fuzz_libmain_a_SOURCES = runtime/cli/main.c
tests_fuzz_libmain_a_CPPFLAGS = $(AM_CPPFLAGS) -Dmain=command_main

fuzzer_sources = tests/fuzz/fuzz.h tests/fuzz/guard.c
fuzzer_flags = -fsanitize=fuzzer -Wl,--wrap=lw_launch

fuzz_binary_SOURCES = tests/fuzz/binary.c $(fuzzer_sources)
fuzz_binary_LDFLAGS = $(AM_LDFLAGS) $(fuzzer_flags)
fuzz_binary_LDADD = $(liblanewise_so_OBJECTS) $(liblanewise_so_LDADD)
fuzz_binary_DEPENDENCIES = liblanewise.so

fuzz_command_SOURCES = tests/fuzz/command.c tests/fuzz/mutate.c $(fuzzer_sources)
fuzz_command_LDFLAGS = $(AM_LDFLAGS) $(fuzzer_flags) -Wl,--wrap=lw_build,--wrap=lw_reserve_output
fuzz_command_LDADD = tests/fuzz/libmain.a $(filter-out %/main.o %/pool.o,$(lanewise_OBJECTS)) \
	$(lanewise_LDADD) $(ZLIB_LIBS)
fuzz_command_DEPENDENCIES = tests/fuzz/libmain.a lanewise

fuzz_compiler_SOURCES = tests/fuzz/compiler.c tests/fuzz/mutate.c $(fuzzer_sources)
nodist_EXTRA_fuzz_compiler_SOURCES = linked_as.cpp
fuzz_compiler_CPPFLAGS = $(lanewise_compiler_CPPFLAGS)
fuzz_compiler_LDFLAGS = $(lanewise_compiler_LDFLAGS) $(fuzzer_flags) -Wl,--wrap=lw_message_send
fuzz_compiler_LDADD = $(filter-out %-main.o,$(lanewise_compiler_OBJECTS)) $(sim_archives) \
	$(lanewise_compiler_LDADD) $(sim_libs)
fuzz_compiler_DEPENDENCIES = lanewise-compiler $(sim_archives)
else
fuzz:
	@echo 'The fuzzers need a build that was configured with --enable-sanitizers.' >&2; exit 1
endif
