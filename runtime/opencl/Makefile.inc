home_PROGRAMS += liblanewise.so
liblanewise_so_SOURCES = \
	runtime/opencl/absent.c \
	runtime/opencl/commands/command.h \
	runtime/opencl/commands/event.c \
	runtime/opencl/commands/queue.c \
	runtime/opencl/commands/schedule.c \
	runtime/opencl/commands/schedule.h \
	runtime/opencl/device_info.c \
	runtime/opencl/device_info.def \
	runtime/opencl/dispatch.c \
	runtime/opencl/images/capabilities.c \
	runtime/opencl/images/capabilities.h \
	runtime/opencl/images/image.c \
	runtime/opencl/images/image.h \
	runtime/opencl/images/sampler.c \
	runtime/opencl/images/sampler.h \
	runtime/opencl/images/transfer.c \
	runtime/opencl/memory/buffer.c \
	runtime/opencl/memory/map.c \
	runtime/opencl/memory/mapped.c \
	runtime/opencl/memory/mapped.h \
	runtime/opencl/memory/memory.c \
	runtime/opencl/memory/memory.h \
	runtime/opencl/memory/storage.c \
	runtime/opencl/memory/storage.h \
	runtime/opencl/memory/svm.c \
	runtime/opencl/memory/svm.h \
	runtime/opencl/memory/transfer.c \
	runtime/opencl/memory/transfer.h \
	runtime/opencl/platform/context.c \
	runtime/opencl/platform/device.c \
	runtime/opencl/platform/errors.def \
	runtime/opencl/platform/platform.c \
	runtime/opencl/platform/platform.h \
	runtime/opencl/platform/refusal.c \
	runtime/opencl/programs/argument.c \
	runtime/opencl/programs/binary.c \
	runtime/opencl/programs/binary.h \
	runtime/opencl/programs/build.c \
	runtime/opencl/programs/chosen.c \
	runtime/opencl/programs/chosen.h \
	runtime/opencl/programs/il.c \
	runtime/opencl/programs/il.h \
	runtime/opencl/programs/kernel.c \
	runtime/opencl/programs/kernel.h \
	runtime/opencl/programs/launch.c \
	runtime/opencl/programs/program.c \
	runtime/opencl/programs/program.h \
	runtime/opencl/programs/range.c \
	runtime/opencl/references.c \
	runtime/opencl/support/api.c \
	runtime/opencl/support/api.h \
	runtime/opencl/support/lock.c \
	runtime/opencl/support/lock.h \
	runtime/opencl/support/object.c \
	runtime/opencl/support/object.h
liblanewise_so_LDADD = $(core_archives) $(core_libs)

# The driver's own calls must not bind to the loader's functions of the same names, and its threads
# outlive a dlclose.
driver_exports = runtime/opencl/liblanewise.map
liblanewise_so_LDFLAGS = $(AM_LDFLAGS) -shared -Wl,--version-script=$(srcdir)/$(driver_exports) \
	-Wl,-Bsymbolic -Wl,-z,nodelete
EXTRA_liblanewise_so_DEPENDENCIES = $(core_archives) $(driver_exports)
EXTRA_DIST += $(driver_exports)
