AC_INIT([Lanewise], [0.1.0], [], [lanewise])
AC_CONFIG_SRCDIR([sim/sim.h])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_ARG_ENABLE([sanitizers], [AS_HELP_STRING([--enable-sanitizers@<:@=address|thread@:>@],
  [build with clang, to test under ASan and UBSan and to fuzz, or to test under TSan])])
AS_CASE([${enable_sanitizers=no}],
  [yes|address], [SANITIZERS=address,undefined,fuzzer-no-link],
  [thread], [SANITIZERS=thread],
  [no], [SANITIZERS=],
  [AC_MSG_ERROR([--enable-sanitizers takes address or thread])])
AC_SUBST([SANITIZERS])
AM_CONDITIONAL([SANITIZED], [test -n "$SANITIZERS"])
AM_CONDITIONAL([ADDRESS_SANITIZER], [test -n "$SANITIZERS" && test "$SANITIZERS" != thread])
AS_IF([test -n "$SANITIZERS"], [: "${CC=clang-19}" "${CXX=clang++-19}" "${CFLAGS=-g1 -O1}" "${CXXFLAGS=-O0}"])

: "${CFLAGS=-g1 -O3}"
: "${CXXFLAGS=-O2}"
: "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])

dnl LW_MISSING(what, Debian package): notes it and goes on, so that one run names everything.
AC_DEFUN([LW_MISSING], [lw_missing="$lw_missing
  $1"; lw_packages="$lw_packages $2"])
AC_DEFUN([LW_STOP_IF_MISSING], [AS_IF([test -n "$lw_missing"],
  [AC_MSG_ERROR([cannot find:$lw_missing
On Debian or Ubuntu: apt-get install$lw_packages])])])

AC_CHECK_PROGS([lw_cc], ["$CC" gcc cc clang])
AC_CHECK_PROGS([lw_cxx], ["$CXX" g++ c++ clang++])
AS_IF([test -z "$CC$lw_cc"], [LW_MISSING([a C compiler], [gcc])])
AS_IF([test -z "$CXX$lw_cxx"], [LW_MISSING([a C++ compiler], [g++])])
LW_STOP_IF_MISSING

AC_CANONICAL_HOST
AC_PROG_CC
AC_PROG_CXX
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S
AC_PROG_AWK
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_CONDITIONAL([X86_64], [test "$host_cpu" = x86_64])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
WARNINGS="-Wall -Wextra -Wshadow -Wformat=2"
dnl Clang would warn of each vector loop that it leaves scalar, which depends on the flags.
AC_CHECK_DECL([__clang__], [WARNINGS="$WARNINGS -Wno-pass-failed"], [], [/* alone */])
AS_IF([test "$enable_werror" = yes], [WARNINGS="$WARNINGS -Werror"])
AC_SUBST([WARNINGS])

AC_ARG_VAR([LLVM_CONFIG], [llvm-config of the LLVM and clang to use, 19 or later])
dnl Of those that come with clang's archives: 19 if it is there, or else the newest.
AC_MSG_CHECKING([for llvm-config])
AS_IF([test -z "$LLVM_CONFIG"],
  [lw_best=0
   for lw_name in llvm-config `seq -f llvm-config-%g 19 40`; do
     lw_rank=`$lw_name --version 2>/dev/null | sed 's/\..*//; s/^19$/99/'`
     test "0$lw_rank" -gt $lw_best && test -f "`$lw_name --libdir`/libclangCodeGen.a" || continue
     lw_best=$lw_rank LLVM_CONFIG=`command -v $lw_name`
   done])
AC_MSG_RESULT([${LLVM_CONFIG:-no}])
lw_llvm=`"$LLVM_CONFIG" --version 2>/dev/null | sed 's/\..*//'`
AS_IF([test "0$lw_llvm" -lt 19],
  [LW_MISSING([LLVM and clang 19], [llvm-19-dev libclang-19-dev libclang-common-19-dev])],
  [lw_include=`"$LLVM_CONFIG" --includedir`
   lw_lib=`"$LLVM_CONFIG" --libdir`
   AC_DEFINE_UNQUOTED([LW_LLVM_RELEASE], [$lw_llvm])
   AC_SUBST([LLVM_CPPFLAGS], ["-isystem $lw_include"])
   dnl The archives: relocating the shared libraries would be most of the time to a first result.
   lw_clang=`echo "$lw_lib"/libclang[[A-Z]]*.a`
   lw_parts=`"$LLVM_CONFIG" --link-static --libs passes linker bitwriter irreader coverage option \
     frontendopenmp frontendhlsl frontenddriver windowsdriver`
   AC_SUBST([LLVM_LIBS], ["-L$lw_lib -Wl,--start-group $lw_clang -Wl,--end-group $lw_parts"])
   AC_SUBST([CLANG_INCLUDE_DIR], ["$lw_lib/clang/$lw_llvm/include"])
   AS_IF([test ! -f "$lw_include/llvm-c/Core.h"],
     [LW_MISSING([LLVM's headers], [llvm-$lw_llvm-dev])])
   AS_IF([test ! -f "$lw_lib/libclangCodeGen.a"],
     [LW_MISSING([clang's headers and archives], [libclang-$lw_llvm-dev])])
   AS_IF([test ! -f "$CLANG_INCLUDE_DIR/opencl-c-base.h"],
     [LW_MISSING([clang's OpenCL header], [libclang-common-$lw_llvm-dev])])])

dnl LW_LIBRARY(variable, header, library, function, Debian package)
AC_DEFUN([LW_LIBRARY],
  [AC_CHECK_HEADER([$2], [AC_CHECK_LIB([$3], [$4], [AC_SUBST([$1], [-l$3])])], [], [/* alone */])
   AS_IF([test -z "$[$1]"], [LW_MISSING([$2 and lib$3], [$5])])])

AC_CHECK_HEADER([CL/cl_half.h], [], [LW_MISSING([the OpenCL headers], [opencl-c-headers])], [/* alone */])
LW_LIBRARY([OPENCL_LIBS], [CL/cl.h], [OpenCL], [clGetPlatformIDs], [ocl-icd-opencl-dev])
LW_LIBRARY([JANSSON_LIBS], [jansson.h], [jansson], [json_pack], [libjansson-dev])
LW_LIBRARY([SLEEF_LIBS], [sleef.h], [sleef], [Sleef_sinf_u10], [libsleef-dev])
LW_LIBRARY([ZLIB_LIBS], [zlib.h], [z], [compress2], [zlib1g-dev])
LW_LIBRARY([ZSTD_LIBS], [zstd.h], [zstd], [ZSTD_compress2], [libzstd-dev])
LW_LIBRARY([FFI_LIBS], [ffi.h], [ffi], [ffi_call], [libffi-dev])
LW_LIBRARY([EDIT_LIBS], [histedit.h], [edit], [el_init], [libedit-dev])
AC_CHECK_LIB([cmocka], [_cmocka_run_group_tests], [AC_SUBST([CMOCKA_LIBS], [-lcmocka])],
  [LW_MISSING([cmocka], [libcmocka-dev])])

AC_ARG_VAR([SPIRV_GRAMMARS], [the folder of SPIRV-Headers that has spirv.core.grammar.json])
for lw_folder in /usr/local/include/spirv/unified1 /usr/include/spirv/unified1; do
  AS_IF([test -z "$SPIRV_GRAMMARS" && test -d "$lw_folder"], [SPIRV_GRAMMARS=$lw_folder])
done
AS_IF([test ! -f "$SPIRV_GRAMMARS/spirv.core.grammar.json"], [LW_MISSING([SPIRV-Headers], [spirv-headers])])
AC_CHECK_HEADER([spirv-tools/libspirv.h], [], [LW_MISSING([SPIRV-Tools], [spirv-tools])], [/* alone */])
AC_CHECK_HEADER([glslang/Public/resource_limits_c.h], [], [LW_MISSING([glslang], [glslang-dev])],
  [/* alone */])
dnl Each release of glslang comes as another set of libraries.
for lw_name in glslang MachineIndependent GenericCodeGen OSDependent OGLCompiler SPIRV \
    glslang-default-resource-limits SPIRV-Tools-opt SPIRV-Tools; do
  AC_CHECK_LIB([$lw_name], [main], [lw_shader_libs="$lw_shader_libs -l$lw_name"])
done
AC_SUBST([SHADER_LIBS], ["-Wl,--start-group$lw_shader_libs -Wl,--end-group"])
LW_STOP_IF_MISSING

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
