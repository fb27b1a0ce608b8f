# The debugger, which both the driver and the command have.
runtime_libcore_a_SOURCES += \
	runtime/debugger/commands/commands.def \
	runtime/debugger/commands/data.c \
	runtime/debugger/commands/lanes.c \
	runtime/debugger/commands/running.c \
	runtime/debugger/commands/session.h \
	runtime/debugger/commands/stack.c \
	runtime/debugger/commands/stopping.c \
	runtime/debugger/commands/table.c \
	runtime/debugger/debugger.c \
	runtime/debugger/debugger.h \
	runtime/debugger/execution/breakpoints.c \
	runtime/debugger/execution/breakpoints.h \
	runtime/debugger/execution/motion.c \
	runtime/debugger/execution/motion.h \
	runtime/debugger/execution/watch.c \
	runtime/debugger/execution/watch.h \
	runtime/debugger/input/editor.h \
	runtime/debugger/input/input.c \
	runtime/debugger/input/input.h \
	runtime/debugger/replay/replay.c \
	runtime/debugger/replay/replay.h \
	runtime/debugger/replay/snapshot.c \
	runtime/debugger/replay/snapshot.h \
	runtime/debugger/values/arithmetic.c \
	runtime/debugger/values/arithmetic.h \
	runtime/debugger/values/datum.c \
	runtime/debugger/values/datum.h \
	runtime/debugger/values/expression.c \
	runtime/debugger/values/expression.h \
	runtime/debugger/values/format.c \
	runtime/debugger/values/format.h

# Only this module links libedit.
home_PROGRAMS += lanewise-editor.so
lanewise_editor_so_SOURCES = runtime/debugger/input/editor.c
lanewise_editor_so_LDFLAGS = $(AM_LDFLAGS) -shared
lanewise_editor_so_LDADD = $(EDIT_LIBS)
