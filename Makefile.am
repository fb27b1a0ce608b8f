# Each folder lists its own files in a Makefile.inc.

AM_CPPFLAGS = -I$(srcdir) -D_GNU_SOURCE -DCL_TARGET_OPENCL_VERSION=300
# Registers are bytes that handlers read as any type, and arithmetic must round as written.
AM_CFLAGS = -std=gnu11 -pthread -fPIC -fvisibility=hidden -fno-strict-aliasing \
	-ffp-contract=off -fno-math-errno $(WARNINGS)
AM_LDFLAGS = -pthread -Wl,--as-needed

# The command, the driver and the compiler find each other by being in one folder, in the build tree
# as when installed.
homedir = $(libdir)/$(PACKAGE)
home_PROGRAMS =
noinst_LIBRARIES =
check_PROGRAMS =
EXTRA_PROGRAMS =
TESTS =
CLEANFILES =
EXTRA_DIST =

include sim/Makefile.inc
include frontend/Makefile.inc
include frontend/shader/Makefile.inc
include runtime/core/Makefile.inc
include runtime/views/Makefile.inc
include runtime/debugger/Makefile.inc
include runtime/opencl/Makefile.inc
include runtime/cli/Makefile.inc
include runtime/install/Makefile.inc
include tests/Makefile.inc
include tests/install/Makefile.inc

clean-local:
	rm -rf deb include man
