/* The order of the work for a whole module. */
#include "frontend/lower/lower.h"

#include "frontend/lower/translate.h"
#include "frontend/prepare/symbols.h"
#include "frontend/protocol/message.h"

static struct lw_translator start_translator(struct lw_module *module, const struct lw_map *regions)
{
    struct lw_function *function = LW_NEW(struct lw_function, 1);
    function->unit = module->unit;
    function->kernel = LW_NEW(struct lw_kernel, 1);
    function->kernel->variables.first = module->unit->variables.count;
    struct lw_builder *builder = LW_NEW(struct lw_builder, 1);
    *builder = (struct lw_builder){.function = function, .block = LW_NEW(struct lw_block, 1)};
    return (struct lw_translator){.module = module, .builder = builder, .program_regions = regions};
}

static void place_symbols(const struct lw_translator *translator, LLVMValueRef flat)
{
    const struct lw_module *module = translator->module;
    for (uint32_t i = 0; i < module->unit->symbols.count; i++) {
        struct lw_home home = module->symbols->homes.items[i];
        if (home.function != flat)
            continue;
        const uint32_t *region = lw_map_get(translator->program_regions, home.storage);
        const struct lw_value *own = lw_map_get(&translator->values, home.storage);
        module->unit->symbols.items[i].region = region ? *region
                                                : own  ? own->parts->region->detail.immediate
                                                       : LW_UNKNOWN_REGION;
    }
}

static void lower_module(struct lw_module *module)
{
    LW_VECTOR(LLVMValueRef) kernels = {0}, flat = {0};
    for (LLVMValueRef function = LLVMGetFirstFunction(module->module); function;
         function = LLVMGetNextFunction(function))
        if (LLVMGetFunctionCallConv(function) == LLVMSPIRKERNELCallConv &&
            !LLVMIsDeclaration(function))
            LW_PUSH(kernels, function);
    lw_check_flat_sizes(module, kernels.items, kernels.count);
    for (uint32_t i = 0; i < kernels.count; i++)
        LW_PUSH(flat, lw_flatten(module, kernels.items[i]));
    lw_promote(module, flat.items, flat.count);

    struct lw_map regions = {0};
    struct lw_translator translator = start_translator(module, &regions);
    lw_translate_data(&translator, &regions);
    for (uint32_t i = 0; i < flat.count; i++) {
        translator = start_translator(module, &regions);
        lw_translate_signature(&translator, kernels.items[i], flat.items[i]);
        lw_translate_body(&translator, flat.items[i]);
        place_symbols(&translator, flat.items[i]);
        lw_compile_function(translator.builder->function);
        LW_PUSH(module->unit->kernels, *translator.builder->function->kernel);
    }
}

static bool try_lowering(struct lw_module *module)
{
    if (setjmp(module->unit->failure))
        return false;
    lower_module(module);
    return true;
}

const struct lw_bytecode *lw_lower(LLVMModuleRef source, uint32_t flags, FILE *log, size_t *size)
{
    struct lw_module module = {
        .unit = lw_unit_create(log),
        .module = source,
        .context = LLVMGetModuleContext(source),
        .layout = LLVMGetModuleDataLayout(source),
        .builder = LLVMCreateBuilderInContext(LLVMGetModuleContext(source)),
        .marks_lines = flags & LW_MARK_LINES,
        .symbols = flags & LW_DESCRIBE_VARIABLES ? LW_NEW(struct lw_symbols, 1) : NULL,
        .calls_host = flags & LW_CALL_HOST,
    };
    module.unit->is_as_written = flags & (LW_KEEP_AS_WRITTEN | LW_REJOIN_LATE);
    module.unit->rejoins_late = flags & LW_REJOIN_LATE;
    module.unit->arm_seed = flags >> LW_ARM_SEED_SHIFT;
    bool succeeded = try_lowering(&module);
    LLVMDisposeBuilder(module.builder);
    return succeeded ? lw_unit_pack(module.unit, size) : NULL;
}
