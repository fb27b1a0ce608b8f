# make bench [PEERS='NAME=VENDORS[,VARIABLE=VALUE]... ...'] [ONLY=REGEX] [BENCH_FLAGS=...]
bench_sources = \
	tests/bench/job.c \
	tests/bench/job.h \
	tests/bench/measure.c \
	tests/bench/measure.h \
	tests/bench/workloads.c \
	tests/bench/workloads.h

check_PROGRAMS += tests/bench/bench tests/bench/results
tests_bench_bench_SOURCES = $(bench_sources) \
	tests/bench/features.c \
	tests/bench/features.h \
	tests/bench/growth.c \
	tests/bench/growth.h \
	tests/bench/main.c \
	tests/bench/platform.c \
	tests/bench/platform.h
tests_bench_bench_LDADD = $(test_support_libs)
tests_bench_results_SOURCES = $(bench_sources) tests/bench/results.c
tests_bench_results_LDADD = $(test_support_libs)
TESTS += tests/bench/results
EXTRA_DIST += kernels/bench

# Oclgrind keeps its ICD library under its prefix, and does not register it.
OCLGRIND = $$(prefix=$$(command -v oclgrind) && \
	find "$${prefix%/bin/*}/lib/" -maxdepth 2 -name liboclgrind-rt-icd.so -printf 'oclgrind=%p' -quit)

.PHONY: bench
bench: all tests/bench/bench$(EXEEXT)
	@top_srcdir='$(srcdir)' tests/bench/bench --only '$(ONLY)' $(BENCH_FLAGS) \
		lanewise='$(abs_builddir)/liblanewise.so' $(PEERS) $(OCLGRIND)
