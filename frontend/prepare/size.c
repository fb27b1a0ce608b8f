/* Finds what inlining would make of a kernel without doing it, for a tree of calls can double at
 * each level. */
#include "frontend/prepare/order.h"
#include "frontend/prepare/prepare.h"
#include "frontend/support/limits.h"

/* Stops counting past the limit. A recursive call is left for flattening to refuse. */
static uint64_t flat_size(struct lw_module *module, struct lw_map *sizes, LLVMValueRef function)
{
    uint64_t *known = lw_map_get(sizes, function), size = 0;
    if (known || !LLVMIsAFunction(function) || LLVMIsDeclaration(function))
        return known ? *known : 0;
    lw_map_put(sizes, function, known = LW_NEW(uint64_t, 1));
    const struct lw_order *order = lw_order_of(module, function);
    for (uint32_t i = 0; i < order->blocks.count && size <= LW_MAX_FLAT_INSTRUCTIONS; i++)
        LW_EACH_INSTRUCTION (instruction, order->blocks.items[i]->block)
            size += 1 + (LLVMIsACallInst(instruction)
                             ? flat_size(module, sizes, lw_callee_of(instruction))
                             : 0);
    return *known = size > LW_MAX_FLAT_INSTRUCTIONS ? LW_MAX_FLAT_INSTRUCTIONS + 1 : size;
}

void lw_check_flat_sizes(struct lw_module *module, const LLVMValueRef *kernels, size_t count)
{
    struct lw_map sizes = {0};
    for (size_t i = 0; i < count; i++)
        if (flat_size(module, &sizes, kernels[i]) > LW_MAX_FLAT_INSTRUCTIONS)
            lw_fail(module->unit, lw_source_site(module, kernels[i], 0),
                    "a kernel is limited to %d instructions once its calls are inlined",
                    LW_MAX_FLAT_INSTRUCTIONS);
}
