/* Asks each file of this folder in turn for a handler. */
#include "sim/simd/simd.h"

lw_handler *LW_FOR_ISA(lw_bind)(const struct lw_instruction *instruction)
{
    static lw_binder *const binders[] = {
        LW_FOR_ISA(lw_bind_move),   LW_FOR_ISA(lw_bind_division), LW_FOR_ISA(lw_bind_compute),
        LW_FOR_ISA(lw_bind_access), LW_FOR_ISA(lw_bind_half),     LW_FOR_ISA(lw_bind_function),
        LW_FOR_ISA(lw_bind_survey), LW_FOR_ISA(lw_bind_exchange), LW_FOR_ISA(lw_bind_image),
        LW_FOR_ISA(lw_bind_walk),
    };
    lw_handler *handler = NULL;
    for (size_t i = 0; !handler && i < sizeof binders / sizeof *binders; i++)
        handler = binders[i](instruction);
    return handler;
}

void LW_FOR_ISA(lw_bind_leads)(struct lw_step *steps, uint32_t count)
{
    for (struct lw_step *step = steps; step < steps + count; step++) {
        lw_handler *shortcut = LW_FOR_ISA(lw_bind_shortcut)(&step->instruction);
        if (!shortcut)
            shortcut = LW_FOR_ISA(lw_bind_vector)(step);
        step->lead = shortcut ? shortcut : step->run;
    }
    LW_FOR_ISA(lw_bind_chains)(steps, count);
}
