/* Gets an LLVM module, by compiling or by linking, and gives it back in the forms asked for. */
#include "frontend/build.h"

#include "frontend/lower/lower.h"
#include "frontend/opencl/compile.h"
#include "frontend/shaders.h"
#include "frontend/support/headers.h"
#include "frontend/support/limits.h"

#include <llvm-c/BitReader.h>
#include <llvm-c/BitWriter.h>
#include <llvm-c/Linker.h>
#include <stdlib.h>
#include <unistd.h>

static void log_diagnostic(LLVMDiagnosticInfoRef diagnostic, void *log)
{
    char *text = LLVMGetDiagInfoDescription(diagnostic);
    fprintf(log, "%s: %s\n",
            LLVMGetDiagInfoSeverity(diagnostic) == LLVMDSError ? "error" : "warning", text);
    LLVMDisposeMessage(text);
}

static LLVMModuleRef read_module(LLVMContextRef context, struct lw_field bitcode)
{
    LLVMMemoryBufferRef buffer =
        LLVMCreateMemoryBufferWithMemoryRange(bitcode.data, bitcode.size, "binary", false);
    LLVMModuleRef module;
    bool failed = LLVMParseBitcodeInContext2(context, buffer, &module);
    LLVMDisposeMemoryBuffer(buffer);
    return failed ? NULL : module;
}

static LLVMModuleRef link_modules(LLVMContextRef context, const struct lw_message *request)
{
    LLVMModuleRef linked = NULL;
    struct lw_field bitcode;
    for (size_t i = 0; (bitcode = lw_message_find(request, LW_FIELD_BITCODE, i)).data; i++) {
        LLVMModuleRef module = read_module(context, bitcode);
        if (!module || (linked && LLVMLinkModules2(linked, module)))
            return NULL;
        if (!linked)
            linked = module;
    }
    return linked;
}

static LLVMModuleRef compile(LLVMContextRef context, const struct lw_message *request, FILE *log,
                             enum lw_build_status *status)
{
    if (lw_message_find(request, LW_FIELD_SOURCE, 0).size > (size_t)LW_MAX_SOURCE_MIB << 20) {
        fprintf(log, "%s: error: a program's source is limited to %d MiB\n",
                lw_message_text(request, LW_FIELD_FILE_NAME), LW_MAX_SOURCE_MIB);
        return NULL;
    }
    if (lw_message_number(request, LW_FIELD_LANGUAGE) == LW_OPENCL_C)
        return lw_compile_opencl(context, request, log, status);
    return lw_compile_shader(context, request, log, status);
}

static enum lw_build_status build(LLVMContextRef context, const struct lw_message *request,
                                  struct lw_message *reply, FILE *log)
{
    const char *directory = lw_message_text(request, LW_FIELD_DIRECTORY);
    if (chdir(directory) != 0 && chdir("/") != 0) /* the caller's may have been removed */
        return LW_BUILD_FAILED;

    enum lw_build_status status = LW_BUILD_FAILED;
    LLVMModuleRef module = lw_message_find(request, LW_FIELD_SOURCE, 0).data
                               ? compile(context, request, log, &status)
                               : link_modules(context, request);
    if (!module)
        return status;

    uint32_t flags = lw_message_number(request, LW_FIELD_FLAGS);
    if (lw_message_number(request, LW_FIELD_HAS_HOST_LIBRARY))
        flags |= LW_CALL_HOST;
    if (flags & LW_WANT_BITCODE) {
        LLVMMemoryBufferRef bitcode = LLVMWriteBitcodeToMemoryBuffer(module);
        lw_message_add(reply, LW_FIELD_BITCODE, LLVMGetBufferStart(bitcode),
                       LLVMGetBufferSize(bitcode));
        LLVMDisposeMemoryBuffer(bitcode);
    }
    if (flags & LW_WANT_BYTECODE) {
        size_t size;
        const struct lw_bytecode *code = lw_lower(module, flags, log, &size);
        if (!code)
            return LW_BUILD_FAILED;
        lw_message_add(reply, LW_FIELD_BYTECODE, code, size);
    }
    return LW_BUILT;
}

bool lw_serve_build(const struct lw_message *request, int socket)
{
    char *text = NULL;
    size_t size = 0;
    FILE *log = open_memstream(&text, &size);
    if (!log)
        return false;
    LLVMContextRef context = LLVMContextCreate(); /* owns every module of the build */
    LLVMContextSetDiagnosticHandler(context, log_diagnostic, log);

    struct lw_message reply = {0};
    lw_message_add_number(&reply, LW_FIELD_STATUS, build(context, request, &reply, log));
    fclose(log);
    lw_message_add(&reply, LW_FIELD_LOG, text, size);
    for (const struct lw_header *header = lw_latest_header(); header; header = header->earlier)
        lw_message_add_text(&reply, LW_FIELD_INCLUDED, header->path);
    lw_forget_headers();
    bool is_sent = lw_message_send(socket, &reply);

    /* The caller need not wait for this. */
    LLVMContextDispose(context);
    lw_message_free(&reply);
    free(text);
    return is_sent;
}
