/* Splits a module into instructions, and has SPIRV-Tools validate it. */
#define SPV_ENABLE_UTILITY_CODE
#include "frontend/spirv/binary.h"

#include "frontend/support/death.h"
#include "frontend/support/limits.h"

#include <string.h>

enum { MAGIC_WORD, VERSION_WORD, BOUND_WORD = 3, HEADER_WORDS = 5 };

/* The header defines it inline. */
extern void SpvHasResultAndType(SpvOp opcode, bool *hasResult, bool *hasResultType);

const char *lw_spirv_name(const char *kind, uint32_t value)
{
    static const struct {
        const char *kind, *name;
        uint32_t value;
    } rows[] = {
#define LW_SPIRV_NAME(kind, value, name) {#kind, name, value},
#include "frontend/spirv/names.def"
    };
    for (size_t i = 0; i < LW_COUNT(rows); i++)
        if (rows[i].value == value && strcmp(rows[i].kind, kind) == 0)
            return rows[i].name;
    return lw_format("%u", value);
}

struct lw_spirv lw_split_spirv(struct lw_shader *shader, const uint32_t *words, size_t count)
{
    struct lw_spirv module = {.bound = words[BOUND_WORD]};
    for (size_t at = HEADER_WORDS, length; at < count; at += length) {
        struct lw_op op = {.opcode = words[at] & SpvOpCodeMask, .operands = words + at + 1};
        op.place = shader->place =
            (struct lw_source_place){shader->place.file, module.ops.count + 1, 0};
        bool has_id, has_type;
        SpvHasResultAndType(op.opcode, &has_id, &has_type);
        length = words[at] >> SpvWordCountShift;
        if (length < 1U + has_id + has_type || length > count - at)
            lw_shader_fail(shader,
                           "the module is %s: Op%s at word %zu claims %zu words, of %zu left",
                           length > count - at ? "truncated" : "invalid", lw_op_name(op.opcode), at,
                           length, count - at);
        op.type = has_type ? *op.operands++ : 0;
        op.id = has_id ? *op.operands++ : 0;
        op.count = length - 1 - has_id - has_type;
        LW_PUSH(module.ops, op);
    }
    if (module.ops.count == 0)
        lw_shader_fail(shader, "the module has no instructions");
    return module;
}

/* Maximal reconvergence is the only rule that we have, so asking for it says nothing. */
static void drop_reconvergence_mode(struct lw_spirv *module)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < module->ops.count; i++) {
        const struct lw_op *op = &module->ops.items[i];
        if (op->opcode != SpvOpExecutionMode || op->count != 2 ||
            op->operands[1] != LW_MAXIMALLY_RECONVERGES)
            module->ops.items[kept++] = *op;
    }
    module->ops.count = kept;
}

/* Text has no version, and each of these has dropped something that the one before allows. If none
 * accepts it, the one that read furthest has the last word. */
static struct lw_validity validate_in_any_version(uint32_t *words, size_t count)
{
    static const uint32_t versions[] = {0x10300, 0x10500, 0x10600}; /* 1.3, 1.5, 1.6 */
    struct lw_validity best = {0};
    for (size_t i = 0; i < LW_COUNT(versions); i++) {
        words[VERSION_WORD] = versions[i];
        struct lw_validity verdict = lw_run_validator(words, count);
        if (!verdict.complaint)
            return verdict;
        if (i == 0 || verdict.ordinal - 1 > best.ordinal - 1)
            best = verdict;
    }
    return best;
}

/* The validator has the same limit, but takes minutes to find it passed. */
static void check_nesting(struct lw_shader *shader, const struct lw_spirv *module)
{
    LW_VECTOR(uint32_t) merges = {0};
    for (uint32_t i = 0; i < module->ops.count; i++) {
        const struct lw_op *op = &module->ops.items[i];
        if (op->opcode == SpvOpFunctionEnd)
            merges.count = 0;
        for (uint32_t at = merges.count; op->opcode == SpvOpLabel && at-- > 0;)
            if (merges.items[at] == op->id)
                merges.count = at;
        if ((op->opcode == SpvOpSelectionMerge || op->opcode == SpvOpLoopMerge) && op->count > 0)
            LW_PUSH(merges, op->operands[0]);
        if (merges.count > LW_MAX_CONSTRUCT_DEPTH) {
            shader->place = op->place;
            lw_shader_fail(shader, "the nesting of control flow is limited to %d levels",
                           LW_MAX_CONSTRUCT_DEPTH);
        }
    }
}

void lw_check_spirv(struct lw_shader *shader, struct lw_spirv *module, const uint32_t *header)
{
    lw_check_support(shader, module);
    check_nesting(shader, module);
    drop_reconvergence_mode(module);
    LW_VECTOR(uint32_t) words = {0};
    for (unsigned i = 0; i < HEADER_WORDS; i++)
        LW_PUSH(words, header[i]);
    for (uint32_t i = 0; i < module->ops.count; i++) {
        const struct lw_op *op = &module->ops.items[i];
        bool has_id, has_type;
        SpvHasResultAndType(op->opcode, &has_id, &has_type);
        for (const uint32_t *word = op->operands - has_id - has_type - 1;
             word < op->operands + op->count; word++)
            LW_PUSH(words, *word);
    }

    lw_start_stage(shader->place.file, "the validation of SPIR-V", LW_VALIDATION_SECONDS,
                   words.count * sizeof *words.items);
    struct lw_validity verdict = module->is_text ? validate_in_any_version(words.items, words.count)
                                                 : lw_run_validator(words.items, words.count);
    lw_end_stage();
    shader->place.line = 0;
    if (verdict.ordinal - 1 < module->ops.count)
        shader->place = module->ops.items[verdict.ordinal - 1].place;
    if (verdict.complaint)
        lw_shader_fail(shader, "%s", verdict.complaint);
}

/* The validator's time grows with the square of the blocks, and the cube of their nesting. */
struct lw_spirv lw_read_generated_spirv(struct lw_shader *shader, const uint32_t *words,
                                        size_t count)
{
    enum { MOST_VALIDATED_BLOCKS = 256 };
    struct lw_spirv module = lw_split_spirv(shader, words, count);
    uint32_t blocks = 0;
    for (uint32_t i = 0; i < module.ops.count; i++)
        blocks += module.ops.items[i].opcode == SpvOpLabel;
    if (blocks <= MOST_VALIDATED_BLOCKS)
        lw_check_spirv(shader, &module, words);
    else
        lw_check_support(shader, &module);
    return module;
}

struct lw_spirv lw_read_spirv(struct lw_shader *shader, const void *bytes, size_t size)
{
    size_t count = size / sizeof(uint32_t);
    uint32_t *words = memcpy(LW_NEW(uint32_t, count + 1), bytes, size);
    if (words[MAGIC_WORD] == __builtin_bswap32(SpvMagicNumber))
        for (size_t i = 0; i < count; i++)
            words[i] = __builtin_bswap32(words[i]);
    if (words[MAGIC_WORD] != SpvMagicNumber)
        lw_shader_fail(shader, "this is not a SPIR-V binary: it lacks the magic number");
    if (count < HEADER_WORDS || size % sizeof(uint32_t) != 0)
        lw_shader_fail(shader, "the module is truncated: it ends at byte %zu, within %s", size,
                       count < HEADER_WORDS ? "its header" : "a word");
    struct lw_spirv module = lw_split_spirv(shader, words, count);
    lw_check_spirv(shader, &module, words);
    return module;
}
