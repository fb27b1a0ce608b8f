/* Loads bytecode: verifies it, binds each instruction to its handler, and sets up its variables. */
#include "sim/launch/program.h"

#include "sim/handlers/handlers.h"
#include "sim/machine/flow.h"
#include "sim/machine/observe.h"
#include "sim/simd/bind.h"

#include <stdlib.h>

enum lw_simd lw_best_simd(void)
{
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma") ||
        !__builtin_cpu_supports("bmi2"))
        return LW_SIMD_PORTABLE;
    if (!__builtin_cpu_supports("avx512bw") || !__builtin_cpu_supports("avx512dq") ||
        !__builtin_cpu_supports("avx512vl") || !__builtin_cpu_supports("avx512cd"))
        return LW_SIMD_AVX2;
    return LW_SIMD_AVX512;
#else
    return LW_SIMD_PORTABLE;
#endif
}

static const struct {
    lw_binder *bind;
    lw_lead_binder *bind_leads;
} instruction_sets[] = {
    {lw_bind_portable, lw_bind_leads_portable},
#ifdef __x86_64__
    {lw_bind_avx2, lw_bind_leads_avx2},
    {lw_bind_avx512, lw_bind_leads_avx512},
#endif
};

static lw_handler *bind(const struct lw_instruction *instruction, enum lw_simd simd)
{
    static lw_handler *const handled[LW_OPCODE_COUNT] = {
#define LW_OPCODE(name, operands, result, traits)
#define LW_HANDLED(name, operands, result, traits) [LW_OP_##name] = lw_run_##name,
#include "sim/bytecode/opcodes.def"
    };
    if (lw_opcodes[instruction->opcode].traits & LW_MARKS)
        return lw_run_marker;
    return handled[instruction->opcode] ? handled[instruction->opcode]
                                        : instruction_sets[simd].bind(instruction);
}

/* Lanes that rejoin late stay apart after the branch, so there it always matters. */
static const struct lw_step *run_marked_branch(const struct lw_step *step, struct lw_wave *wave)
{
    return lw_is_observed(wave) || wave->rejoins_late ? lw_run_branch(step, wave)
                                                      : lw_run_jump(step, wave);
}

static const struct lw_step *past_markers(const struct lw_step *step)
{
    while ((step->run == lw_run_marker || step->run == lw_run_jump ||
            step->run == run_marked_branch) &&
           lw_way(step, 0) > step)
        step = lw_way(step, 0);
    return step;
}

/* Gives each branch that has only markers in it a handler that unobserved waves pass without
 * splitting. */
static void bind_marked_branches(struct lw_step *steps, uint32_t count)
{
    for (struct lw_step *step = steps + count; step-- > steps;)
        if (step->run == lw_run_branch &&
            past_markers(lw_way(step, 0)) == past_markers(lw_way(step, 1)))
            step->run = run_marked_branch;
}

/* Lanes need not wait for others just to end together. */
static void shorten_exits(struct lw_step *steps, uint32_t count)
{
    for (struct lw_step *step = steps; step < steps + count; step++)
        if (step->run == lw_run_jump && lw_way(step, 0)->run == lw_run_exit)
            step->lead = lw_run_exit;
}

static bool bind_kernel(struct lw_program *program, const struct lw_kernel *kernel,
                        enum lw_simd simd)
{
    const struct lw_instruction *instructions =
        lw_bytecode_instructions(program->code) + kernel->instructions.first;
    struct lw_step *steps = program->steps + kernel->instructions.first;
    enum { MOST_TRAILS = 2048 };
    for (uint32_t i = 0, trail = 0; i < kernel->instructions.count; i++) {
        trail += lw_opcodes[instructions[i].opcode].traits & LW_ACCESSES && trail < MOST_TRAILS;
        steps[i] = (struct lw_step){
            .run = bind(&instructions[i], simd), .trail = trail, .instruction = instructions[i]};
        if (!steps[i].run)
            return false;
    }
    bind_marked_branches(steps, kernel->instructions.count);
    instruction_sets[simd].bind_leads(steps, kernel->instructions.count);
    shorten_exits(steps, kernel->instructions.count);
    return true;
}

static void initialise_data(struct lw_program *program)
{
    const struct lw_bytecode *code = program->code;
    memcpy(program->data, lw_bytecode_data(code), code->data.count);
    for (uint32_t i = 0; i < code->relocations.count; i++) {
        const struct lw_relocation *relocation = &lw_bytecode_relocations(code)[i];
        uint64_t address;
        memcpy(&address, program->data + relocation->offset, sizeof address);
        address +=
            (uintptr_t)program->data + lw_bytecode_variables(code)[relocation->region - 1].offset;
        memcpy(program->data + relocation->offset, &address, sizeof address);
    }
}

static const char *load(struct lw_program *program, const void *bytecode, size_t size,
                        enum lw_simd simd)
{
    static const char out_of_memory[] = "out of memory";
    if (!program || !(program->code = malloc(size)))
        return out_of_memory;
    const struct lw_bytecode *code = memcpy(program->code, bytecode, size);
    const char *complaint = lw_verify(code, size);
    if (complaint)
        return complaint;

    program->steps = calloc(code->instructions.count + 1, sizeof *program->steps);
    if (!program->steps ||
        posix_memalign((void **)&program->data, LW_DATA_ALIGNMENT, code->data.count + 1) != 0)
        return out_of_memory;
    initialise_data(program);
    for (uint32_t i = 0; i < code->kernels.count; i++)
        if (!bind_kernel(program, &lw_bytecode_kernels(code)[i], simd))
            return "an instruction has no handler";
    return NULL;
}

struct lw_program *lw_program_load(const void *bytecode, size_t size, enum lw_simd simd,
                                   const char **complaint)
{
    struct lw_program *program = calloc(1, sizeof *program);
    enum lw_simd best = lw_best_simd();
    *complaint = load(program, bytecode, size, simd < best ? simd : best);
    if (!*complaint)
        return program;
    lw_program_free(program);
    return NULL;
}

void lw_program_free(struct lw_program *program)
{
    if (!program)
        return;
    free(program->code);
    free(program->steps);
    free(program->data);
    free(program);
}

const struct lw_bytecode *lw_program_code(const struct lw_program *program)
{
    return program->code;
}

const struct lw_kernel *lw_program_kernel(const struct lw_program *program, const char *name)
{
    const struct lw_kernel *kernels = lw_bytecode_kernels(program->code);
    for (uint32_t i = 0; i < program->code->kernels.count; i++)
        if (strcmp(lw_string(program->code, kernels[i].name), name) == 0)
            return &kernels[i];
    return NULL;
}

void *lw_program_data(const struct lw_program *program)
{
    return program->data;
}
