/* The module, its functions and their debug locations. */
#include "frontend/shader/shader.h"

#include "frontend/symbols/metadata.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/DebugInfo.h>
#include <stdarg.h>
#include <string.h>

#define TRIPLE "spir64-unknown-unknown"
#define DATA_LAYOUT \
    "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"

void lw_shader_fail(struct lw_shader *shader, const char *format, ...)
{
    struct lw_source_place place = shader->place;
    fputs(place.file, shader->log);
    if (place.line)
        fprintf(shader->log, ":%u:%u", place.line, place.column ? place.column : 1);
    fputs(": error: ", shader->log);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(shader->log, format, arguments);
    va_end(arguments);
    fputc('\n', shader->log);
    lw_shader_give_up(shader);
}

void lw_shader_give_up(struct lw_shader *shader)
{
    longjmp(shader->failure, 1);
}

static LLVMMetadataRef current_file(struct lw_shader *shader)
{
    const char *file = shader->scope_file = shader->place.file;
    if (shader->source.text && strcmp(file, shader->source.path) == 0)
        return lw_debug_file(shader->context, file, shader->source.text);
    const struct lw_header *header = lw_find_header(file);
    if (header)
        return lw_debug_file(shader->context, file, header->text);
    return LLVMDIBuilderCreateFile(shader->debug, file, strlen(file), ".", 1);
}

void lw_move_to(struct lw_shader *shader, struct lw_source_place place)
{
    shader->place = place;
    if (!shader->function)
        return;
    if (strcmp(place.file, shader->scope_file) != 0)
        shader->scope = LLVMDIBuilderCreateLexicalBlockFile(
            shader->debug, LLVMGetSubprogram(shader->function), current_file(shader), 0);
    LLVMSetCurrentDebugLocation2(
        shader->builder, LLVMDIBuilderCreateDebugLocation(shader->context, place.line, place.column,
                                                          shader->scope, NULL));
}

LLVMValueRef lw_declare_function(struct lw_shader *shader, const char *name, lw_data_type *result,
                                 lw_data_type *const *parameters, unsigned count)
{
    LLVMTypeRef *types = LW_NEW(LLVMTypeRef, count);
    for (unsigned i = 0; i < count; i++)
        types[i] = parameters[i]->llvm;
    return LLVMAddFunction(shader->module, name,
                           LLVMFunctionType(result->llvm, types, count, false));
}

LLVMBasicBlockRef lw_new_block(struct lw_shader *shader)
{
    return LLVMAppendBasicBlockInContext(shader->context, shader->function, "");
}

void lw_begin_function(struct lw_shader *shader, LLVMValueRef function)
{
    size_t length;
    const char *name = LLVMGetValueName2(function, &length);
    LLVMMetadataRef file = current_file(shader);
    LLVMMetadataRef type =
        LLVMDIBuilderCreateSubroutineType(shader->debug, file, NULL, 0, LLVMDIFlagZero);
    unsigned line = shader->place.line;
    shader->function = function;
    shader->scope =
        LLVMDIBuilderCreateFunction(shader->debug, file, name, length, "", 0, file, line, type,
                                    false, true, line, LLVMDIFlagZero, false);
    LLVMSetSubprogram(function, shader->scope);

    LLVMBasicBlockRef prologue = lw_new_block(shader);
    LLVMBasicBlockRef body = lw_new_block(shader);
    LLVMPositionBuilderAtEnd(shader->builder, prologue);
    lw_move_to(shader, (struct lw_source_place){shader->place.file, 0, 0});
    LLVMBuildBr(shader->builder, body);
    LLVMPositionBuilderAtEnd(shader->builder, body);
}

void lw_end_loop(struct lw_shader *shader, LLVMBasicBlockRef header)
{
    LLVMPositionBuilderAtEnd(shader->builder, lw_new_block(shader));
    LLVMBuildBr(shader->builder, header);
}

LLVMBasicBlockRef lw_enter_prologue(struct lw_shader *shader)
{
    LLVMBasicBlockRef current = LLVMGetInsertBlock(shader->builder);
    LLVMValueRef end = LLVMGetBasicBlockTerminator(LLVMGetEntryBasicBlock(shader->function));
    LLVMPositionBuilderBefore(shader->builder, end);
    LLVMSetCurrentDebugLocation2(shader->builder, LLVMInstructionGetDebugLoc(end));
    return current;
}

void lw_leave_prologue(struct lw_shader *shader, LLVMBasicBlockRef resumed)
{
    if (resumed == LLVMGetEntryBasicBlock(shader->function))
        return; /* to an outer lw_enter_prologue */
    LLVMPositionBuilderAtEnd(shader->builder, resumed);
    lw_move_to(shader, shader->place);
}

static void start_module(struct lw_shader *shader)
{
    static const char version[] = "Debug Info Version";
    LLVMSetTarget(shader->module, TRIPLE);
    LLVMSetDataLayout(shader->module, DATA_LAYOUT);
    LLVMAddModuleFlag(
        shader->module, LLVMModuleFlagBehaviorWarning, version, strlen(version),
        LLVMValueAsMetadata(lw_whole_number(shader->uint_type, LLVMDebugMetadataVersion()).llvm));
    LLVMDIBuilderCreateCompileUnit(shader->debug, LLVMDWARFSourceLanguageOpenCL,
                                   current_file(shader), "", 0, false, "", 0, 0, "", 0,
                                   LLVMDWARFEmissionLineTablesOnly, 0, false, false, "", 0, "", 0);
}

/* A front end's checks may let through what LLVM's passes must never see. */
static void verify(struct lw_shader *shader)
{
    char *text;
    bool is_broken = LLVMVerifyModule(shader->module, LLVMReturnStatusAction, &text);
    const char *complaint = lw_copy_text(text, strcspn(text, "\n"));
    LLVMDisposeMessage(text);
    shader->place.line = 0;
    if (is_broken)
        lw_shader_fail(shader, "the program is not well formed: %s", complaint);
}

static bool try_building(struct lw_shader *shader, void (*translate)(struct lw_shader *shader))
{
    if (setjmp(shader->failure))
        return false;
    start_module(shader);
    translate(shader);
    lw_declare_named_variables(shader);
    LLVMDIBuilderFinalize(shader->debug);
    verify(shader);
    return true;
}

static struct lw_memory_file source_of(const struct lw_message *request)
{
    enum lw_language language = lw_message_number(request, LW_FIELD_LANGUAGE);
    const char *path = lw_message_text(request, LW_FIELD_FILE_NAME);
    if (language == LW_SPIRV_BINARY || language == LW_SPIRV_KERNELS)
        return (struct lw_memory_file){.path = path};
    struct lw_field given = lw_message_find(request, LW_FIELD_SOURCE, 0);
    return lw_source_file(path, given.data, given.size);
}

LLVMModuleRef lw_build_shader(LLVMContextRef context, const struct lw_message *request, FILE *log,
                              void (*translate)(struct lw_shader *shader))
{
    LLVMModuleRef module = LLVMModuleCreateWithNameInContext("shader", context);
    struct lw_memory_file source = source_of(request);
    struct lw_shader shader = {
        .request = request,
        .source = source,
        .context = context,
        .module = module,
        .builder = LLVMCreateBuilderInContext(context),
        .void_type = lw_basic_type(context, LW_DATA_VOID, 0),
        .bool_type = lw_basic_type(context, LW_DATA_BOOL, 32),
        .int_type = lw_basic_type(context, LW_DATA_SIGNED, 32),
        .uint_type = lw_basic_type(context, LW_DATA_UNSIGNED, 32),
        .ulong_type = lw_basic_type(context, LW_DATA_UNSIGNED, 64),
        .half_type = lw_basic_type(context, LW_DATA_REAL, 16),
        .float_type = lw_basic_type(context, LW_DATA_REAL, 32),
        .place = {source.path, 0, 0},
        .log = log,
        .debug = LLVMCreateDIBuilder(module),
    };
    bool is_built = try_building(&shader, translate);
    if (!is_built)
        LLVMDIBuilderFinalize(shader.debug);
    LLVMDisposeDIBuilder(shader.debug);
    LLVMDisposeBuilder(shader.builder);
    return is_built ? module : NULL;
}
