/* From SSA to bytecode. No pass changes the graph, and so none can change a mask. */
#include "frontend/ir/ir.h"

void lw_compile_function(struct lw_function *function)
{
    lw_analyse_graph(function);
    lw_prune_phis(function);
    lw_remove_dead_nodes(function);
    lw_find_divergence(function);
    lw_close_loops(function);
    lw_optimise(function);
    lw_remove_dead_nodes(function);
    lw_add_yields(function);
    lw_leave_ssa(function);
    lw_allocate_registers(function);
    lw_emit_bytecode(function);
}
