# The front ends of shaders and of SPIR-V; see frontend/shaders.h.
lanewise_compiler_SOURCES += \
	frontend/glsl/compile.c \
	frontend/glsl/compile.h \
	frontend/glsl/includes.cpp \
	frontend/glsl/includes.h \
	frontend/glsl/stand_ins.c \
	frontend/glsl/stand_ins.h \
	frontend/shader/call.c \
	frontend/shader/functions.c \
	frontend/shader/interface.c \
	frontend/shader/interface.h \
	frontend/shader/intrinsics.h \
	frontend/shader/kernel.c \
	frontend/shader/kernel.h \
	frontend/shader/lanes.c \
	frontend/shader/matrix.c \
	frontend/shader/memory.c \
	frontend/shader/module.c \
	frontend/shader/shader.h \
	frontend/shader/specialise.c \
	frontend/shader/type.c \
	frontend/shader/type.h \
	frontend/shader/value.c \
	frontend/shader/variables.c \
	frontend/shaders.c \
	frontend/shaders.h \
	frontend/spirv/arithmetic.c \
	frontend/spirv/assembly.c \
	frontend/spirv/binary.c \
	frontend/spirv/binary.h \
	frontend/spirv/composite.c \
	frontend/spirv/constants.c \
	frontend/spirv/extended.c \
	frontend/spirv/functions.c \
	frontend/spirv/groups.c \
	frontend/spirv/ids.c \
	frontend/spirv/images.c \
	frontend/spirv/memory.c \
	frontend/spirv/reader.h \
	frontend/spirv/support.c \
	frontend/spirv/synchronisation.c \
	frontend/spirv/tools.c \
	frontend/spirv/tools.h \
	frontend/spirv/translate.c \
	frontend/spirv/translate.h \
	frontend/spirv/types.c \
	frontend/spirv/variables.c
lanewise_compiler_LDADD += $(SHADER_LIBS)

include frontend/hlsl/Makefile.inc

BUILT_SOURCES = frontend/spirv/names.def
CLEANFILES += frontend/spirv/names.def
EXTRA_DIST += frontend/spirv/names.awk
frontend/spirv/names.def: $(srcdir)/frontend/spirv/names.awk
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(AWK) -f $(srcdir)/frontend/spirv/names.awk \
		'$(SPIRV_GRAMMARS)/spirv.core.grammar.json' \
		'$(SPIRV_GRAMMARS)/extinst.opencl.std.100.grammar.json' >$@.new && mv $@.new $@
