/* Asks each file of this folder in turn for a handler. */
#include "sim/simd/simd.h"

lw_handler *LW_FOR_ISA(lw_bind)(const struct lw_instruction *instruction)
{
    static lw_binder *const binders[] = {
        LW_FOR_ISA(lw_bind_move),   LW_FOR_ISA(lw_bind_division), LW_FOR_ISA(lw_bind_compute),
        LW_FOR_ISA(lw_bind_access), LW_FOR_ISA(lw_bind_half),     LW_FOR_ISA(lw_bind_function),
        LW_FOR_ISA(lw_bind_survey), LW_FOR_ISA(lw_bind_exchange), LW_FOR_ISA(lw_bind_image),
    };
    lw_handler *handler = NULL;
    for (size_t i = 0; !handler && i < sizeof binders / sizeof *binders; i++)
        handler = binders[i](instruction);
    return handler;
}
