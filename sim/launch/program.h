/* A loaded program. Nothing in it changes after loading but the data of its variables. */
#ifndef LW_PROGRAM_H
#define LW_PROGRAM_H

#include "sim/machine/wave.h"

struct lw_program {
    struct lw_bytecode *code;
    struct lw_step *steps; /* one for each row of the instructions table */
    unsigned char *data;
};

#endif
