/* From SSA to bytecode. No pass changes the mask of an instruction that could observe it. */
#include "frontend/ir/ir.h"

static void simplify_graph(struct lw_function *function)
{
    lw_prune_phis(function);
    lw_remove_dead_nodes(function);
}

static void promote_arrays(struct lw_function *function)
{
    if (lw_promote_arrays(function))
        simplify_graph(function);
}

static void speculate(struct lw_function *function)
{
    if (lw_speculate(function)) {
        lw_analyse_graph(function);
        lw_find_divergence(function);
    }
}

enum occasion { ALWAYS, FOR_SPEED, REJOINING_EARLY, REJOINING_LATE };

// clang-format off
static const struct {
    void (*run)(struct lw_function *function);
    enum occasion occasion;
} passes[] = {
    {lw_analyse_graph,        ALWAYS},
    {simplify_graph,          ALWAYS},
    {promote_arrays,          FOR_SPEED},
    {lw_allow_bundles,        ALWAYS},
    {lw_find_divergence,      ALWAYS},
    {speculate,               FOR_SPEED},
    {lw_count_iterations,     REJOINING_EARLY},
    {lw_mark_loops,           ALWAYS},
    {lw_close_loops,          ALWAYS},
    {lw_split_inductions,     FOR_SPEED},
    {lw_optimise,             ALWAYS},
    {lw_remove_dead_nodes,    ALWAYS},
    {lw_add_yields,           ALWAYS},
    {lw_fuse,                 ALWAYS},
    {lw_remove_dead_nodes,    ALWAYS},
    {lw_combine_accesses,     FOR_SPEED},
    {lw_find_walks,           FOR_SPEED},
    {lw_form_chains,          FOR_SPEED},
    {lw_allow_late_rejoining, REJOINING_LATE},
    {lw_leave_ssa,            ALWAYS},
    {lw_mark_handovers,       FOR_SPEED},
    {lw_allocate_registers,   ALWAYS},
    {lw_emit_bytecode,        ALWAYS},
};
// clang-format on

void lw_compile_function(struct lw_function *function)
{
    const bool is_due[] = {
        [ALWAYS] = true,
        [FOR_SPEED] = !function->unit->is_as_written,
        [REJOINING_EARLY] = !function->unit->rejoins_late,
        [REJOINING_LATE] = function->unit->rejoins_late,
    };
    for (size_t i = 0; i < LW_COUNT(passes); i++)
        if (is_due[passes[i].occasion])
            passes[i].run(function);
}
