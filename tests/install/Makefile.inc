TESTS += tests/install/help.sh
EXTRA_DIST += tests/install/help.sh tests/install/neighbours.sh tests/install/pool.py \
	tests/install/use.sh

installcheck-local: tests/cli/host$(EXEEXT)
	'$(srcdir)/tests/install/use.sh' '$(DESTDIR)$(bindir)/lanewise' '$(abs_builddir)/tests/cli/host'

# This needs PoCL, Mesa and PyOpenCL, so it is no part of `check`.
.PHONY: check-neighbours
check-neighbours: all tests/install/neighbours$(EXEEXT)
	top_builddir='$(abs_builddir)' '$(abs_srcdir)/tests/install/neighbours.sh'

EXTRA_PROGRAMS += tests/install/neighbours
CLEANFILES += tests/install/neighbours$(EXEEXT)
tests_install_neighbours_SOURCES = tests/install/neighbours.c
tests_install_neighbours_LDADD = $(test_support_libs)
