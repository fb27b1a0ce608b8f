/* LLVM's intrinsics, and the markers of frontend/prepare. */
#include "frontend/builtins/builtins.h"

static bool ignore(struct lw_call *call)
{
    (void)call;
    return true;
}

static bool pass_first(struct lw_call *call)
{
    call->result = call->arguments[0].value;
    return true;
}

static bool emit_bare(struct lw_call *call)
{
    lw_emit_immediate(call->builder, call->variant, LW_NONE, 0, NULL);
    return true;
}

const struct lw_builtin lw_intrinsic_builtins[] = {
    {"lanewise.line", .whole = emit_bare, .variant = LW_OP_line},
    {"lanewise.pin", .whole = ignore},
    {"llvm.trap", .whole = emit_bare, .variant = LW_OP_trap},
    {"llvm.debugtrap", .whole = emit_bare, .variant = LW_OP_trap},
    {"llvm.assume", .whole = ignore},
    {"llvm.lifetime.*", .whole = ignore},
    {"llvm.dbg.*", .whole = ignore},
    {"llvm.expect.*", .whole = pass_first},
    {0},
};
