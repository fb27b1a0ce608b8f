# What --enable-sanitizers adds. See docs/testing.md.
EXTRA_DIST += tests/sanitizers/reports.sh tests/sanitizers/uncovered.txt \
	tests/sanitizers/undefined.txt

tests_sanitizers_liboptions_a_CPPFLAGS = -DREPORTS='"$(abs_builddir)/reports"' \
	-DSOURCES='"$(abs_srcdir)/tests/sanitizers"'

.PHONY: check-threads
if SANITIZED
# Handlers that are specialised by inlining would take minutes to instrument. The C++ files are left
# plain, because they share inline functions with LLVM's archives.
AM_CFLAGS += -fsanitize=$(SANITIZERS) -fno-omit-frame-pointer -Dalways_inline= -Wno-pass-failed
AM_LDFLAGS += -fsanitize=$(SANITIZERS) -Wl,--whole-archive,$(sanitizer_options),--no-whole-archive

sanitizer_options = tests/sanitizers/liboptions.a
noinst_LIBRARIES += $(sanitizer_options)
tests_sanitizers_liboptions_a_SOURCES = tests/sanitizers/options.c
tests_sanitizers_liboptions_a_CFLAGS = -fPIC
$(home_PROGRAMS) $(check_PROGRAMS) $(EXTRA_PROGRAMS): | $(sanitizer_options)

TESTS += tests/sanitizers/reports.sh
# By its plain name, this rule would replace Automake's.
last_log = tests/sanitizers/reports.sh.log
$(last_log): | $(filter-out $(last_log),$(TESTS:=.log))

# The tests in which several threads share something.
threaded_tests = $(api_tests) tests/checks/hosted tests/images/api tests/kernels/run.sh
check-threads:
	$(MAKE) $(AM_MAKEFLAGS) check TESTS='$(threaded_tests) tests/sanitizers/reports.sh'
endif

if ADDRESS_SANITIZER
AM_CPPFLAGS += -DLW_ADDRESS_SANITIZER
AM_CFLAGS += -fsanitize-coverage-ignorelist=$(srcdir)/tests/sanitizers/uncovered.txt
endif
