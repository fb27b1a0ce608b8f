/* The debugger's commands come from standard input: a terminal, or a script. */
#ifndef LW_DEBUGGER_INPUT_H
#define LW_DEBUGGER_INPUT_H

#include "runtime/debugger/input/editor.h"

#include <stdbool.h>

bool lw_is_interactive(void);

/* As an lw_line_editor. A script's line is echoed after the prompt, as if it had been typed. */
char *lw_read_command(lw_vocabulary *vocabulary);

#endif
