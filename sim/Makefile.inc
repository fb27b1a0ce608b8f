noinst_LIBRARIES += sim/libsim.a
sim_libsim_a_SOURCES = \
	sim/inspect.h \
	sim/observer.h \
	sim/sim.h \
	sim/bytecode/arithmetic.h \
	sim/bytecode/bytecode.h \
	sim/bytecode/call.h \
	sim/bytecode/functions.def \
	sim/bytecode/opcodes.c \
	sim/bytecode/opcodes.def \
	sim/bytecode/opcodes.h \
	sim/bytecode/print.c \
	sim/bytecode/symbols.h \
	sim/bytecode/verify.c \
	sim/checks/async.c \
	sim/checks/check.h \
	sim/checks/checks.def \
	sim/checks/copies.c \
	sim/checks/copies.h \
	sim/checks/permissions.c \
	sim/checks/watch.c \
	sim/checks/watch.h \
	sim/checks/progress/probe.c \
	sim/checks/progress/probe.h \
	sim/checks/progress/progress.c \
	sim/checks/progress/progress.h \
	sim/checks/progress/whereabouts.c \
	sim/checks/progress/whereabouts.h \
	sim/checks/races/clocks.c \
	sim/checks/races/clocks.h \
	sim/checks/races/conflict.c \
	sim/checks/races/conflict.h \
	sim/checks/races/history.c \
	sim/checks/races/history.h \
	sim/checks/races/order.c \
	sim/checks/races/order.h \
	sim/checks/races/plan.c \
	sim/checks/races/plan.h \
	sim/checks/races/races.c \
	sim/checks/races/shadow.c \
	sim/checks/races/shadow.h \
	sim/checks/races/stamp.h \
	sim/checks/undefined/blocks.c \
	sim/checks/undefined/check.c \
	sim/checks/undefined/lanes.c \
	sim/checks/undefined/memory.c \
	sim/checks/undefined/registers.c \
	sim/checks/undefined/tracker.h \
	sim/checks/undefined/uses.c \
	sim/findings/finding.c \
	sim/findings/finding.h \
	sim/findings/findings.def \
	sim/handlers/async.c \
	sim/handlers/atomic.c \
	sim/handlers/barrier.c \
	sim/handlers/call.h \
	sim/handlers/control.c \
	sim/handlers/handlers.h \
	sim/handlers/host.c \
	sim/handlers/image_block.c \
	sim/handlers/late.c \
	sim/handlers/printf.c \
	sim/handlers/require.c \
	sim/handlers/scan.c \
	sim/handlers/subgroup.c \
	sim/handlers/transfer.c \
	sim/image/channel.h \
	sim/image/format.c \
	sim/image/format.h \
	sim/image/image.h \
	sim/launch/launch.c \
	sim/launch/program.c \
	sim/launch/program.h \
	sim/launch/scheduler.c \
	sim/launch/scheduler.h \
	sim/launch/storage.c \
	sim/machine/absence.c \
	sim/machine/absence.h \
	sim/machine/bundle.c \
	sim/machine/bundle.h \
	sim/machine/flow.c \
	sim/machine/flow.h \
	sim/machine/group.h \
	sim/machine/inspect.c \
	sim/machine/memory.c \
	sim/machine/memory.h \
	sim/machine/observe.c \
	sim/machine/observe.h \
	sim/machine/report.c \
	sim/machine/roster.c \
	sim/machine/roster.h \
	sim/machine/span.h \
	sim/machine/touch.c \
	sim/machine/touch.h \
	sim/machine/turns.c \
	sim/machine/turns.h \
	sim/machine/wave.h \
	sim/system/clock.h \
	sim/system/fork.h \
	sim/system/pool.c \
	sim/system/pool.h

# These are compiled once for each instruction set.
simd_sources = \
	sim/simd/bind.c \
	sim/simd/bind.h \
	sim/simd/chain.c \
	sim/simd/chain.h \
	sim/simd/compute.c \
	sim/simd/divide.c \
	sim/simd/exchange.c \
	sim/simd/formulas.h \
	sim/simd/functions.c \
	sim/simd/half.c \
	sim/simd/links.c \
	sim/simd/move.c \
	sim/simd/simd.h \
	sim/simd/terms.h \
	sim/simd/image/chunk.h \
	sim/simd/image/instructions.c \
	sim/simd/image/sample.c \
	sim/simd/image/texels.c \
	sim/simd/memory/access.c \
	sim/simd/memory/comb.c \
	sim/simd/memory/gather.c \
	sim/simd/memory/gather.h \
	sim/simd/memory/packing.h \
	sim/simd/memory/pick.c \
	sim/simd/memory/rows.h \
	sim/simd/memory/shortcuts.c \
	sim/simd/memory/survey.c \
	sim/simd/memory/vectors.c \
	sim/simd/memory/walk.c
# Vectorising straight-line code makes wide loads of narrow stores, and each of those stalls.
simd_flags = $(AM_CFLAGS) -fopenmp-simd -fno-trapping-math -fno-tree-slp-vectorize
simd_libraries = sim/libportable.a

sim_libportable_a_SOURCES = $(simd_sources)
sim_libportable_a_CFLAGS = $(simd_flags) -DLW_ISA=portable

if X86_64
simd_libraries += sim/libavx2.a sim/libavx512.a
sim_libavx2_a_SOURCES = $(simd_sources)
sim_libavx2_a_CFLAGS = $(simd_flags) -DLW_ISA=avx2 -march=x86-64-v3
sim_libavx512_a_SOURCES = $(simd_sources)
sim_libavx512_a_CFLAGS = $(simd_flags) -DLW_ISA=avx512 -march=x86-64-v4 -mprefer-vector-width=512
endif

noinst_LIBRARIES += $(simd_libraries)
sim_archives = sim/libsim.a $(simd_libraries) sim/libsim.a
sim_libs = $(SLEEF_LIBS) $(FFI_LIBS) -lm
