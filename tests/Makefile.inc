# Every test speaks TAP, and sees the driver of this build as the only OpenCL platform.
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(srcdir)/build-aux/tap-driver.sh
AM_TESTS_ENVIRONMENT = \
	export CMOCKA_MESSAGE_OUTPUT=TAP; \
	export OCL_ICD_VENDORS='$(abs_builddir)/tests/vendors'; unset OCL_ICD_FILENAMES; \
	export top_srcdir='$(abs_srcdir)' top_builddir='$(abs_builddir)';

check_DATA = tests/vendors/lanewise.icd
CLEANFILES += $(check_DATA)
tests/vendors/lanewise.icd:
	$(AM_V_GEN)$(MKDIR_P) $(@D) && echo '$(abs_builddir)/liblanewise.so' >$@

# Kernel files are found by `lanewise test`, so a new one needs no line here.
TESTS += tests/kernels/run.sh tests/kernels/unchecked.sh tests/reconvergence/run.sh
EXTRA_DIST += .ci .clang-format .clang-tidy .gitignore docs kernels quickstart \
	tests/clients tests/kernels tests/reconvergence

# Those folders are copied whole, with whatever a build in the tree has left there.
dist-hook:
	chmod -R u+w '$(distdir)'
	find '$(distdir)' \( -name '*.log' -o -name '*.trs' \) -delete

include tests/api/Makefile.inc
include tests/bench/Makefile.inc
include tests/builtins/Makefile.inc
include tests/checks/Makefile.inc
include tests/cli/Makefile.inc
include tests/debugger/Makefile.inc
include tests/faults/Makefile.inc
include tests/fuzz/Makefile.inc
include tests/hlsl/Makefile.inc
include tests/images/Makefile.inc
include tests/manual/Makefile.inc
include tests/maths/Makefile.inc
include tests/random/Makefile.inc
include tests/sanitizers/Makefile.inc
include tests/spirv/Makefile.inc
include tests/subgroups/Makefile.inc
include tests/suite/Makefile.inc
include tests/support/Makefile.inc
include tests/sweep/Makefile.inc
include tests/views/Makefile.inc
