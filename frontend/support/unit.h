/* The program being compiled: the tables of its bytecode as they grow, and its one way to fail. */
#ifndef LW_UNIT_H
#define LW_UNIT_H

#include "frontend/support/arena.h"
#include "frontend/support/map.h"
#include "sim/bytecode/bytecode.h"

#include <setjmp.h>

struct lw_unit {
#define LW_TABLE_VECTOR(name, type) LW_VECTOR(type) name;
    LW_TABLES(LW_TABLE_VECTOR)
    uint32_t program_variables;
    bool is_as_written; /* see LW_KEEP_AS_WRITTEN */
    bool rejoins_late;  /* see LW_REJOIN_LATE */
    uint32_t arm_seed;
    struct lw_map interned;
    FILE *log;
    jmp_buf failure;
};

struct lw_unit *lw_unit_create(FILE *log);

/* Both return the row's number. */
uint32_t lw_intern(struct lw_unit *unit, const char *text);
uint32_t lw_add_site(struct lw_unit *unit, struct lw_site site);

/* Logs an error at a site, with the calls that led there, and jumps to unit->failure. */
_Noreturn void lw_fail(struct lw_unit *unit, uint32_t site, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

struct lw_bytecode *lw_unit_pack(const struct lw_unit *unit, size_t *size);

#endif
