/* Bytecode as text. Registers are named by their frame offset: v for varying, s for uniform. */
#include "sim/bytecode/bytecode.h"

#include <inttypes.h>

static void print_input(FILE *out, const struct lw_bytecode *code, const struct lw_kernel *kernel,
                        const struct lw_input *input)
{
    fprintf(out, "        s%u = ", input->target);
    if (input->kind == LW_INPUT_CONSTANT)
        fprintf(out, "%#" PRIx64 "\n", input->value);
    else if (input->kind == LW_INPUT_CONTENTS)
        fprintf(out, "*%s, byte %" PRIu64 "\n",
                lw_string(code, lw_region_variable(code, kernel, input->source)->name),
                input->value);
    else if (input->kind == LW_INPUT_ARGUMENT)
        fprintf(out, "%s, byte %" PRIu64 "\n",
                lw_string(code, lw_parameters(code, kernel)[input->source].name), input->value);
    else
        fprintf(out, input->kind == LW_INPUT_SIZE ? "sizeof %s\n" : "&%s\n",
                lw_string(code, lw_region_variable(code, kernel, input->source)->name));
}

static void print_detail(FILE *out, const struct lw_instruction *instruction, uint32_t at)
{
    const union lw_detail *detail = &instruction->detail;
    if (lw_opcodes[instruction->opcode].traits & LW_ACCESSES)
        fprintf(out, " size=%u scale=%u %+d", detail->access.size, detail->access.scale,
                instruction->displacement);
    else if (instruction->opcode == LW_OP_jump)
        fprintf(out, " @%u", at + detail->target[0]);
    else if (lw_opcodes[instruction->opcode].traits & LW_ENDS_BLOCK && detail->immediate)
        fprintf(out, " @%u @%u", at + detail->target[0], at + detail->target[1]);
    else if (detail->immediate != 0)
        fprintf(out, " #%" PRIu64, detail->immediate);
}

static void print_instruction(FILE *out, const struct lw_instruction *instruction, uint32_t at)
{
    static const char *const suffixes[] = {"", ".bool", ".32", ".64"};
    const struct lw_opcode_info *info = &lw_opcodes[instruction->opcode];

    if (info->result != LW_NONE)
        fprintf(out, "%c%u = ", instruction->varying & LW_VARYING_RESULT ? 'v' : 's',
                instruction->result);
    fprintf(out, "%s%s", info->name, suffixes[instruction->type]);
    for (unsigned i = 0; i < info->operands; i++)
        fprintf(out, " %c%u", instruction->varying >> i & 1 ? 'v' : 's', instruction->operand[i]);
    print_detail(out, instruction, at);
}

void lw_print_kernel(FILE *out, const struct lw_bytecode *code, const struct lw_kernel *kernel)
{
    fprintf(out, "kernel %s: frame %u, private %u, local %u bytes\n", lw_string(code, kernel->name),
            kernel->frame_bytes, kernel->private_bytes, kernel->local_bytes);
    for (uint32_t i = 0; i < kernel->inputs.count; i++)
        print_input(out, code, kernel, &lw_bytecode_inputs(code)[kernel->inputs.first + i]);
    for (uint32_t i = 0; i < kernel->instructions.count; i++) {
        const struct lw_instruction *instruction =
            &lw_bytecode_instructions(code)[kernel->instructions.first + i];
        fprintf(out, "%s%6u  ", i == kernel->body ? "body:\n" : "", i);
        print_instruction(out, instruction, i);
        fprintf(out, "  ; line %u\n", lw_bytecode_sites(code)[instruction->site].line);
    }
}
