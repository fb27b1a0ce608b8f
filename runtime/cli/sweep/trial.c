/* A trial runs on one thread, so that its settings decide all that it does. */
#include "runtime/cli/sweep/trial.h"

static void add_named(struct lw_trial *trial, const char *text)
{
    do
        LW_APPEND(trial->outputs, lw_need_view(&text, trial->job));
    while (lw_take(&text, ","));
    lw_need_end(&text);
}

/* Memory that no typed output lies in. */
static void add_bytes(struct lw_trial *trial, const char *name, struct lw_allocation memory)
{
    for (size_t i = 0; i < trial->outputs.count; i++)
        if ((uintptr_t)trial->outputs.items[i].array.bytes - (uintptr_t)memory.start < memory.size)
            return;
    const struct lw_layout *byte = lw_layout_named("byte");
    LW_APPEND(trial->outputs, (struct lw_view){name, 0, {byte, memory.size, memory.start}});
}

static void add_all(struct lw_trial *trial)
{
    const struct lw_job *job = trial->job;
    const struct lw_bytecode *code = lw_program_code(job->launch.program);
    const struct lw_parameter *parameters = lw_parameters(code, job->launch.kernel);
    for (uint32_t i = 0; i < job->launch.kernel->parameters.count; i++)
        if (job->buffers[i].bytes)
            LW_APPEND(trial->outputs,
                      (struct lw_view){lw_string(code, parameters[i].name), 0, job->buffers[i]});
    for (uint32_t i = 0; i < code->program_variables; i++) {
        const struct lw_variable *variable = &lw_bytecode_variables(code)[i];
        if (variable->space == LW_GLOBAL && variable->size > 0)
            LW_APPEND(trial->outputs, (struct lw_view){lw_string(code, variable->name), 0,
                                                       lw_variable_array(job, variable)});
    }
    for (uint32_t i = 0; i < job->launch.kernel->parameters.count; i++)
        if (parameters[i].kind == LW_IMAGE)
            add_bytes(trial, lw_string(code, parameters[i].name), job->launch.arguments[i].memory);
    for (size_t i = 0; i < job->launch.shared_count; i++)
        add_bytes(trial, lw_sprintf("shared memory %zu", i + 1), job->launch.shared[i]);
}

struct lw_trial lw_prepare_trial(const struct lw_subject *subject,
                                 const struct lw_settings *settings, bool is_checked)
{
    struct lw_built built =
        lw_build_file(subject->cache, subject->file, subject->launch, settings, false);
    if (!built.code) {
        fputs(built.log, stderr);
        lw_reject("a kernel that does not build cannot be swept");
    }
    struct lw_trial trial = {.job = lw_prepare(&built, subject->launch, settings),
                             .printed = lw_new_note()};
    trial.job->launch.threads = 1;
    trial.job->launch.output = trial.printed->out;
    if (!is_checked)
        trial.job->launch.checks = 0;

    lw_blame("lanewise: --print");
    for (size_t i = 0; i < subject->outputs.count; i++)
        add_named(&trial, subject->outputs.items[i].text);
    if (subject->outputs.count == 0)
        add_all(&trial);
    return trial;
}

/* A value keeps its register until its last use in the order of the code. */
static bool is_read(const struct lw_instruction *writer, const struct lw_instruction *end)
{
    for (const struct lw_instruction *at = writer + 1; at < end; at++) {
        for (unsigned n = 0; n < lw_opcodes[at->opcode].operands; n++)
            if (at->operand[n] == writer->result)
                return true;
        if (lw_opcodes[at->opcode].result != LW_NONE && at->result == writer->result)
            return false;
    }
    return false;
}

uint32_t lw_find_site(const struct lw_launch *launch, enum lw_opcode opcode, uint32_t site)
{
    const struct lw_instruction *at = lw_bytecode_instructions(lw_program_code(launch->program)) +
                                      launch->kernel->instructions.first;
    for (const struct lw_instruction *end = at + launch->kernel->instructions.count; at < end; at++)
        if (at->opcode == opcode && (!site || at->site == site) &&
            (opcode != LW_OP_atomic || is_read(at, end)))
            return at->site;
    return 0;
}
