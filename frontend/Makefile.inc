home_PROGRAMS += lanewise-compiler
lanewise_compiler_SOURCES = \
	frontend/build.c \
	frontend/build.h \
	frontend/builtins/async.c \
	frontend/builtins/bits.c \
	frontend/builtins/builtins.c \
	frontend/builtins/builtins.h \
	frontend/builtins/collective.c \
	frontend/builtins/common.c \
	frontend/builtins/conversion.c \
	frontend/builtins/demangle.c \
	frontend/builtins/formulas.h \
	frontend/builtins/geometric.c \
	frontend/builtins/image.c \
	frontend/builtins/integer.c \
	frontend/builtins/intel.c \
	frontend/builtins/intrinsic.c \
	frontend/builtins/marks.c \
	frontend/builtins/math.c \
	frontend/builtins/pointer.c \
	frontend/builtins/power.c \
	frontend/builtins/real.h \
	frontend/builtins/relational.c \
	frontend/builtins/representation.c \
	frontend/builtins/requirements.c \
	frontend/builtins/subgroup.c \
	frontend/builtins/synchronisation.c \
	frontend/builtins/work_item.c \
	frontend/clang/invoke.hpp \
	frontend/clang/watchers.hpp \
	frontend/ir/builder.c \
	frontend/ir/builder.h \
	frontend/ir/dead.c \
	frontend/ir/graph.c \
	frontend/ir/ir.h \
	frontend/ir/memory.c \
	frontend/ir/memory.h \
	frontend/ir/numeric.c \
	frontend/ir/numeric.h \
	frontend/ir/pipeline.c \
	frontend/ir/ranges.c \
	frontend/ir/ranges.h \
	frontend/ir/simplify.c \
	frontend/ir/lanes/bundles.c \
	frontend/ir/lanes/divergence.c \
	frontend/ir/lanes/iterations.c \
	frontend/ir/lanes/late.c \
	frontend/ir/lanes/loops.c \
	frontend/ir/lanes/marks.c \
	frontend/ir/optimise/address.c \
	frontend/ir/optimise/arrays.c \
	frontend/ir/optimise/chains.c \
	frontend/ir/optimise/combine.c \
	frontend/ir/optimise/fuse.c \
	frontend/ir/optimise/guards.c \
	frontend/ir/optimise/induction.c \
	frontend/ir/optimise/linear.c \
	frontend/ir/optimise/linear.h \
	frontend/ir/optimise/optimise.c \
	frontend/ir/optimise/speculate.c \
	frontend/ir/optimise/walks.c \
	frontend/ir/output/emit.c \
	frontend/ir/output/moves.c \
	frontend/ir/output/registers.c \
	frontend/lower/accesses.c \
	frontend/lower/arithmetic.c \
	frontend/lower/assembly.c \
	frontend/lower/atomics.c \
	frontend/lower/calls.c \
	frontend/lower/control.c \
	frontend/lower/data.c \
	frontend/lower/foreign.c \
	frontend/lower/instructions.c \
	frontend/lower/lower.c \
	frontend/lower/lower.h \
	frontend/lower/signature.c \
	frontend/lower/translate.h \
	frontend/lower/trips.c \
	frontend/lower/types.c \
	frontend/lower/values.c \
	frontend/main.c \
	frontend/opencl/clang.cpp \
	frontend/opencl/clang.h \
	frontend/opencl/compile.c \
	frontend/opencl/compile.h \
	frontend/opencl/extensions.hpp \
	frontend/opencl/notes.hpp \
	frontend/opencl/options.c \
	frontend/opencl/options.h \
	frontend/opencl/overloads.c \
	frontend/opencl/overloads.h \
	frontend/opencl/syntax.hpp \
	frontend/prepare/components.c \
	frontend/prepare/flatten.c \
	frontend/prepare/markers.c \
	frontend/prepare/module.c \
	frontend/prepare/order.c \
	frontend/prepare/order.h \
	frontend/prepare/prepare.h \
	frontend/prepare/promote.c \
	frontend/prepare/scalars.c \
	frontend/prepare/size.c \
	frontend/prepare/symbols.c \
	frontend/prepare/symbols.h \
	frontend/protocol/message.c \
	frontend/protocol/message.h \
	frontend/support/annotations.h \
	frontend/support/arena.c \
	frontend/support/arena.h \
	frontend/support/death.c \
	frontend/support/death.h \
	frontend/support/headers.c \
	frontend/support/headers.h \
	frontend/support/limits.h \
	frontend/support/llvm.h \
	frontend/support/map.c \
	frontend/support/map.h \
	frontend/support/unit.c \
	frontend/support/unit.h \
	frontend/support/versions.h \
	frontend/support/words.c \
	frontend/support/words.h \
	frontend/symbols/metadata.cpp \
	frontend/symbols/metadata.h \
	frontend/symbols/types.c \
	frontend/symbols/types.h
lanewise_compiler_CPPFLAGS = $(AM_CPPFLAGS) $(LLVM_CPPFLAGS)
lanewise_compiler_CXXFLAGS = -std=c++17 -fno-exceptions -fno-rtti $(WARNINGS)
lanewise_compiler_LDFLAGS = $(AM_LDFLAGS) -no-pie -static-libstdc++ -Wl,--gc-sections
lanewise_compiler_LDADD = sim/libsim.a $(LLVM_LIBS) $(ZLIB_LIBS) $(ZSTD_LIBS) -lm

# Clang's headers for OpenCL and for freestanding C are copied beside the compiler, which then needs
# nothing of LLVM's installation.
clang_headers = opencl-c*.h std*.h __std*.h *float*.h inttypes.h iso646.h limits.h
noinst_DATA = include/opencl-c-base.h
include/opencl-c-base.h: $(CLANG_INCLUDE_DIR)/opencl-c-base.h config.status
	$(AM_V_GEN)rm -rf include && mkdir include && cd '$(CLANG_INCLUDE_DIR)' && \
		cp $(clang_headers) '$(abs_builddir)/include'
