/* The subcommands. Each runs inside an attempt; input that it rejects is bad usage. */
#ifndef LW_COMMANDS_H
#define LW_COMMANDS_H

#include "runtime/cli/launch/options.h"
#include "runtime/cli/launch/status.h"

struct lw_command {
    const char *name, *usage, *summary;
    const char *details, *examples;
    enum lw_place place;
    bool may_lack_operands;
    int (*perform)(const struct lw_request *request);
};

extern const struct lw_command lw_exec_command, lw_run_command, lw_trace_command, lw_debug_command,
    lw_test_command, lw_sweep_command, lw_learn_command;

#endif
