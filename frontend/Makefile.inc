home_PROGRAMS += lanewise-compiler
lanewise_compiler_SOURCES = \
	frontend/build.c \
	frontend/build.h \
	frontend/builtins/bits.c \
	frontend/builtins/builtins.c \
	frontend/builtins/builtins.h \
	frontend/builtins/collective.c \
	frontend/builtins/conversion.c \
	frontend/builtins/demangle.c \
	frontend/builtins/formulas.h \
	frontend/builtins/integer.c \
	frontend/builtins/intrinsic.c \
	frontend/builtins/pointer.c \
	frontend/builtins/relational.c \
	frontend/builtins/subgroup.c \
	frontend/builtins/synchronisation.c \
	frontend/builtins/work_item.c \
	frontend/ir/address.c \
	frontend/ir/builder.c \
	frontend/ir/builder.h \
	frontend/ir/dead.c \
	frontend/ir/divergence.c \
	frontend/ir/emit.c \
	frontend/ir/fuse.c \
	frontend/ir/graph.c \
	frontend/ir/ir.h \
	frontend/ir/loops.c \
	frontend/ir/memory.c \
	frontend/ir/memory.h \
	frontend/ir/moves.c \
	frontend/ir/numeric.c \
	frontend/ir/numeric.h \
	frontend/ir/optimise.c \
	frontend/ir/pipeline.c \
	frontend/ir/registers.c \
	frontend/ir/simplify.c \
	frontend/ir/speculate.c \
	frontend/lower/accesses.c \
	frontend/lower/arithmetic.c \
	frontend/lower/calls.c \
	frontend/lower/control.c \
	frontend/lower/data.c \
	frontend/lower/instructions.c \
	frontend/lower/lower.c \
	frontend/lower/lower.h \
	frontend/lower/signature.c \
	frontend/lower/translate.h \
	frontend/lower/types.c \
	frontend/lower/values.c \
	frontend/main.c \
	frontend/opencl/clang.cpp \
	frontend/opencl/clang.h \
	frontend/opencl/compile.c \
	frontend/opencl/compile.h \
	frontend/opencl/options.c \
	frontend/opencl/options.h \
	frontend/prepare/components.c \
	frontend/prepare/flatten.c \
	frontend/prepare/module.c \
	frontend/prepare/order.c \
	frontend/prepare/order.h \
	frontend/prepare/prepare.h \
	frontend/prepare/promote.c \
	frontend/protocol/message.c \
	frontend/protocol/message.h \
	frontend/support/arena.c \
	frontend/support/arena.h \
	frontend/support/map.c \
	frontend/support/map.h \
	frontend/support/unit.c \
	frontend/support/unit.h
lanewise_compiler_CPPFLAGS = $(AM_CPPFLAGS) $(LLVM_CPPFLAGS) \
	-DLW_CLANG_INCLUDE_DIR='"$(CLANG_INCLUDE_DIR)"'
lanewise_compiler_CXXFLAGS = -std=c++17 -fno-exceptions -fno-rtti $(WARNINGS)
lanewise_compiler_LDADD = sim/libsim.a $(LLVM_LIBS) -lm
