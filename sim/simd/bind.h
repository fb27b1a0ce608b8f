/* The way into sim/simd, whose files are compiled once for each instruction set. */
#ifndef LW_BIND_H
#define LW_BIND_H

#include "sim/machine/wave.h"

/* Picks the handler for an instruction's opcode, type and varying operands, or gives NULL. */
typedef lw_handler *lw_binder(const struct lw_instruction *instruction);

lw_binder lw_bind_portable, lw_bind_avx2, lw_bind_avx512;

/* Gives each of a kernel's steps, which have their `run` handlers, its `lead`. */
typedef void lw_lead_binder(struct lw_step *steps, uint32_t count);

lw_lead_binder lw_bind_leads_portable, lw_bind_leads_avx2, lw_bind_leads_avx512;

#endif
