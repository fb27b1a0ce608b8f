/* From SSA to bytecode. No pass changes the mask of an instruction that could observe it. */
#include "frontend/ir/ir.h"

void lw_compile_function(struct lw_function *function)
{
    lw_analyse_graph(function);
    lw_prune_phis(function);
    lw_remove_dead_nodes(function);
    if (!function->unit->is_as_written && lw_promote_arrays(function)) {
        lw_prune_phis(function);
        lw_remove_dead_nodes(function);
    }
    lw_allow_bundles(function);
    lw_find_divergence(function);
    if (!function->unit->is_as_written && lw_speculate(function)) {
        lw_analyse_graph(function);
        lw_find_divergence(function);
    }
    if (!function->unit->rejoins_late)
        lw_count_iterations(function);
    lw_mark_loops(function);
    lw_close_loops(function);
    if (!function->unit->is_as_written)
        lw_split_inductions(function);
    lw_optimise(function);
    lw_remove_dead_nodes(function);
    lw_add_yields(function);
    lw_fuse(function);
    lw_remove_dead_nodes(function);
    if (!function->unit->is_as_written) {
        lw_combine_accesses(function);
        lw_find_walks(function);
        lw_form_chains(function);
    }
    if (function->unit->rejoins_late)
        lw_allow_late_rejoining(function);
    lw_leave_ssa(function);
    if (!function->unit->is_as_written)
        lw_mark_handovers(function);
    lw_allocate_registers(function);
    lw_emit_bytecode(function);
}
