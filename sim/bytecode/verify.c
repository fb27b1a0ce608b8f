/* Checks bytecode once, when it is loaded, so that handlers can trust their instructions. */
#include "sim/bytecode/bytecode.h"

#define REQUIRE(condition, complaint) \
    do {                              \
        if (!(condition))             \
            return complaint;         \
    } while (0)

static bool fits(uint64_t first, uint64_t count, uint64_t limit)
{
    return first + count <= limit;
}

static bool within(struct lw_range rows, struct lw_range table)
{
    return fits(rows.first, rows.count, table.count);
}

static bool is_register(const struct lw_kernel *kernel, uint32_t offset)
{
    return offset % LW_SCALAR_BYTES == 0 && offset < kernel->frame_bytes;
}

static const char *verify_instruction(const struct lw_bytecode *code,
                                      const struct lw_kernel *kernel,
                                      const struct lw_instruction *instruction)
{
    REQUIRE(instruction->opcode < LW_OPCODE_COUNT, "unknown opcode");
    REQUIRE(instruction->type < LW_SAME, "unknown type");
    REQUIRE(instruction->site < code->sites.count, "instruction has no site");

    const struct lw_opcode_info *info = &lw_opcodes[instruction->opcode];
    REQUIRE(is_register(kernel, instruction->result), "result is outside the frame");
    for (unsigned i = 0; i < info->operands; i++)
        REQUIRE(is_register(kernel, instruction->operand[i]), "operand is outside the frame");

    const union lw_detail *detail = &instruction->detail;
    uint32_t at = instruction - lw_bytecode_instructions(code) - kernel->instructions.first;
    if (info->traits & LW_ENDS_BLOCK)
        for (unsigned i = 0; i < 2; i++)
            REQUIRE(at + detail->target[i] < kernel->instructions.count, "jump leaves the kernel");
    for (unsigned i = 0; instruction->opcode == LW_OP_branch && i < 2; i++)
        REQUIRE(instruction->branch.jumps[i] < code->sites.count, "jump has no site");
    if (info->traits & LW_ACCESSES) {
        unsigned size = detail->access.size;
        REQUIRE(size == 1 || size == 2 || size == 4 || size == 8, "bad access size");
        REQUIRE(detail->access.index < LW_INDEX_KINDS, "bad index kind");
        REQUIRE(is_register(kernel, instruction->operand[LW_WALK]), "walk is outside the frame");
    }
    return NULL;
}

/* The machine reads and writes by these rows with no further check. */
static const char *verify_storage(const struct lw_bytecode *code, const struct lw_kernel *kernel)
{
    uint32_t regions = lw_region_count(code, kernel);
    for (uint32_t i = code->program_variables + 1; i < regions; i++) {
        const struct lw_variable *variable = lw_region_variable(code, kernel, i);
        uint32_t room = variable->space == LW_PRIVATE ? kernel->private_bytes
                        : variable->space == LW_LOCAL ? kernel->local_bytes
                                                      : 0;
        REQUIRE(variable->size == 0 || fits(variable->offset, variable->size, room),
                "variable is outside its memory");
    }
    const struct lw_parameter *parameters = lw_parameters(code, kernel);
    for (uint32_t i = 0; i < kernel->parameters.count; i++)
        REQUIRE(parameters[i].region < regions, "parameter has no region");

    const struct lw_input *inputs = lw_bytecode_inputs(code) + kernel->inputs.first;
    for (const struct lw_input *input = inputs; input < inputs + kernel->inputs.count; input++) {
        bool is_argument = input->kind == LW_INPUT_ARGUMENT;
        REQUIRE(is_register(kernel, input->target), "input is outside the frame");
        REQUIRE(input->size <= sizeof(uint64_t) &&
                    input->source < (is_argument ? kernel->parameters.count : regions),
                "input has no source");
        REQUIRE(!is_argument || parameters[input->source].kind != LW_BY_VALUE ||
                    fits(input->value, input->size, parameters[input->source].size),
                "input is outside its argument");
    }
    return NULL;
}

static const char *verify_kernel(const struct lw_bytecode *code, const struct lw_kernel *kernel)
{
    REQUIRE(within(kernel->parameters, code->parameters) &&
                within(kernel->variables, code->variables) &&
                within(kernel->inputs, code->inputs) &&
                within(kernel->instructions, code->instructions) &&
                kernel->body < kernel->instructions.count,
            "kernel is outside the tables");

    const struct lw_instruction *instructions =
        lw_bytecode_instructions(code) + kernel->instructions.first;
    for (uint32_t i = 0; i < kernel->instructions.count; i++) {
        const char *complaint = verify_instruction(code, kernel, &instructions[i]);
        REQUIRE(!complaint, complaint);
    }
    REQUIRE(lw_opcodes[instructions[kernel->instructions.count - 1].opcode].traits & LW_ENDS_BLOCK,
            "kernel runs off its end");
    return verify_storage(code, kernel);
}

static const char *verify_symbols(const struct lw_bytecode *code)
{
    for (uint32_t i = 0; i < code->sites.count; i++)
        REQUIRE(lw_bytecode_sites(code)[i].scope < code->scopes.count + !code->scopes.count,
                "site has no scope");
    for (uint32_t i = 1; i < code->scopes.count; i++)
        REQUIRE(lw_bytecode_scopes(code)[i].parent < i, "scopes are out of order");
    for (uint32_t i = 1; i < code->source_types.count; i++)
        REQUIRE(lw_bytecode_source_types(code)[i].element < i, "types are out of order");
    for (uint32_t i = 0; i < code->symbols.count; i++) {
        const struct lw_source_symbol *symbol = &lw_bytecode_symbols(code)[i];
        REQUIRE(symbol->scope < code->scopes.count && symbol->type < code->source_types.count,
                "symbol is outside the tables");
    }
    return NULL;
}

const char *lw_verify(const struct lw_bytecode *code, size_t size)
{
    REQUIRE(size >= sizeof *code, "truncated header");
#define VERIFY_TABLE(name, type)                                               \
    REQUIRE(code->name.first % 8 == 0 &&                                       \
                fits(code->name.first, code->name.count * sizeof(type), size), \
            "truncated " #name);
    LW_TABLES(VERIFY_TABLE)
    REQUIRE(code->strings.count > 0 && *lw_string(code, code->strings.count - 1) == '\0',
            "unterminated strings");
    REQUIRE(code->program_variables <= code->variables.count, "missing variables");

    for (uint32_t i = 0; i < code->program_variables; i++) {
        const struct lw_variable *variable = &lw_bytecode_variables(code)[i];
        REQUIRE(fits(variable->offset, variable->size, code->data.count), "variable has no data");
    }
    for (uint32_t i = 0; i < code->relocations.count; i++) {
        const struct lw_relocation *relocation = &lw_bytecode_relocations(code)[i];
        REQUIRE(fits(relocation->offset, 8, code->data.count) &&
                    relocation->region - 1 < code->program_variables,
                "relocation is outside the data");
    }
    for (uint32_t i = 0; i < code->kernels.count; i++) {
        const char *complaint = verify_kernel(code, &lw_bytecode_kernels(code)[i]);
        REQUIRE(!complaint, complaint);
    }
    return verify_symbols(code);
}
