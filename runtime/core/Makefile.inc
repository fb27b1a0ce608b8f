# What the driver and the command share.
noinst_LIBRARIES += runtime/libcore.a
runtime_libcore_a_SOURCES = \
	frontend/protocol/message.c \
	runtime/support/count.h \
	runtime/support/descriptor.h \
	runtime/support/hash.h \
	runtime/support/json.c \
	runtime/support/json.h \
	runtime/support/output.c \
	runtime/support/output.h \
	runtime/support/real.h \
	runtime/support/scope.c \
	runtime/support/scope.h \
	runtime/support/text.c \
	runtime/support/text.h \
	runtime/core/compiler.c \
	runtime/core/compiler.h \
	runtime/core/diagnostic.c \
	runtime/core/diagnostic.h \
	runtime/core/extensions.c \
	runtime/core/extensions.def \
	runtime/core/extensions.h \
	runtime/core/filter.c \
	runtime/core/filter.h \
	runtime/core/home.c \
	runtime/core/home.h \
	runtime/core/interrupt.c \
	runtime/core/interrupt.h \
	runtime/core/host_library.c \
	runtime/core/host_library.h \
	runtime/core/ledger.c \
	runtime/core/ledger.h \
	runtime/core/local_size.c \
	runtime/core/local_size.h \
	runtime/core/process.c \
	runtime/core/process.h \
	runtime/core/quota.c \
	runtime/core/quota.h \
	runtime/core/report.c \
	runtime/core/report.h \
	runtime/core/settings.c \
	runtime/core/settings.def \
	runtime/core/settings.h \
	runtime/core/status.c \
	runtime/core/status.h

core_archives = runtime/libcore.a $(sim_archives)
core_libs = $(JANSSON_LIBS) $(sim_libs)
