TESTS += tests/debugger/scripts.sh tests/debugger/terminal
EXTRA_DIST += tests/debugger/kernels tests/debugger/scripts.sh tests/debugger/sessions

check_PROGRAMS += tests/debugger/terminal
tests_debugger_terminal_SOURCES = tests/debugger/terminal.c
tests_debugger_terminal_LDADD = $(CMOCKA_LIBS) -lutil

check_PROGRAMS += tests/debugger/adder
tests_debugger_adder_SOURCES = tests/debugger/adder.c
tests_debugger_adder_LDADD = $(test_support_libs)
