/* Programs made from SPIR-V. The compiler validates a module when it is built; here it is read only
 * far enough to find its specialisation constants. */
#include "runtime/opencl/programs/il.h"

#include "runtime/opencl/support/lock.h"

#include <inttypes.h>
#include <spirv/unified1/spirv.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER_WORDS = 5 };

struct constant {
    struct constant *next;
    uint32_t number;
    char setting[48]; /* as in LW_FIELD_CONSTANT */
};

struct lw_il {
    struct constant *constants; /* the oldest first */
    size_t count;
    uint32_t words[];
};

#define MINOR_VERSIONS(FIRST, NEXT) FIRST(0) NEXT(1) NEXT(2) NEXT(3) NEXT(4) NEXT(5) NEXT(6)

static bool is_offered(void)
{
    return lw_device_has("cl_khr_il_program");
}

cl_int lw_answer_il_names(struct lw_query query)
{
#define NAME(minor) "SPIR-V_1." #minor
#define NEXT_NAME(minor) " " NAME(minor)
    return lw_answer_text(query, is_offered() ? MINOR_VERSIONS(NAME, NEXT_NAME) : "");
}

cl_int lw_answer_il_versions(struct lw_query query)
{
#define VERSION_ROW(minor) {CL_MAKE_VERSION(1, minor, 0), "SPIR-V"},
    static const cl_name_version versions[] = {MINOR_VERSIONS(VERSION_ROW, VERSION_ROW)};
    return lw_answer(query, versions, is_offered() ? sizeof versions : 0);
}

static uint32_t word_at(const struct lw_il *il, size_t at)
{
    uint32_t word = at < il->count ? il->words[at] : 0;
    return il->words[0] == SpvMagicNumber ? word : __builtin_bswap32(word);
}

static size_t next_instruction(const struct lw_il *il, size_t at)
{
    return at + (word_at(il, at) >> SpvWordCountShift);
}

static bool is_well_formed(const struct lw_il *il)
{
    size_t at = HEADER_WORDS;
    while (at < il->count && next_instruction(il, at) > at)
        at = next_instruction(il, at);
    return word_at(il, 0) == SpvMagicNumber && at == il->count;
}

void lw_free_il(struct lw_il *il)
{
    for (struct constant *constant = il ? il->constants : NULL, *next; constant; constant = next) {
        next = constant->next;
        free(constant);
    }
    free(il);
}

static cl_int create_from_il(cl_context context, const void *bytes, size_t size,
                             cl_program *program)
{
    LW_CHECK_HANDLE(lw_contexts, context);
    LW_CHECK(is_offered(), CL_INVALID_OPERATION, "cl_khr_il_program is hidden");
    LW_CHECK(bytes && size, CL_INVALID_VALUE, "there is no module");
    LW_CHECK(size % sizeof(uint32_t) == 0, CL_INVALID_VALUE,
             "the module is not made of whole words");
    struct lw_il *il = malloc(sizeof *il + size);
    LW_CHECK_ALLOCATED(il);
    *il = (struct lw_il){.count = size / sizeof(uint32_t)};
    memcpy(il->words, bytes, size);
    bool is_spirv = is_well_formed(il);
    if (is_spirv && (*program = lw_create_program(context))) {
        (*program)->il = il;
        return CL_SUCCESS;
    }
    free(il);
    LW_CHECK(is_spirv, CL_INVALID_VALUE, "the module is not SPIR-V, or is truncated");
    return lw_refuse(CL_OUT_OF_HOST_MEMORY, "out of memory");
}

cl_program clCreateProgramWithIL(cl_context context, const void *il, size_t length,
                                 cl_int *errcode_ret)
{
    cl_program program = NULL;
    LW_ENTER(context);
    lw_set_status(errcode_ret, create_from_il(context, il, length, &program));
    return program;
}

/* The first instruction with this opcode and this word at `position`, or 0. */
static size_t find(const struct lw_il *il, size_t at, SpvOp opcode, unsigned position,
                   uint32_t word)
{
    for (; at < il->count; at = next_instruction(il, at))
        if ((word_at(il, at) & SpvOpCodeMask) == opcode && word_at(il, at + position) == word)
            return at;
    return 0;
}

/* The bytes that a constant's value has, or 0 if there is no such constant. */
static size_t constant_size(const struct lw_il *il, uint32_t number)
{
    size_t at = find(il, HEADER_WORDS, SpvOpDecorate, 2, SpvDecorationSpecId);
    while (at && word_at(il, at + 3) != number)
        at = find(il, next_instruction(il, at), SpvOpDecorate, 2, SpvDecorationSpecId);
    if (!at)
        return 0;
    size_t constant = find(il, HEADER_WORDS, SpvOpSpecConstant, 2, word_at(il, at + 1));
    if (!constant)
        return sizeof(cl_uchar); /* a bool */
    size_t type = find(il, HEADER_WORDS, SpvOpTypeInt, 1, word_at(il, constant + 1));
    type = type ? type : find(il, HEADER_WORDS, SpvOpTypeFloat, 1, word_at(il, constant + 1));
    return type ? word_at(il, type + 2) / 8 : 0;
}

cl_int clSetProgramSpecializationConstant(cl_program program, cl_uint spec_id, size_t spec_size,
                                          const void *spec_value)
{
    uint64_t bits = 0;
    LW_ENTER(program);
    LW_CHECK_HANDLE(lw_programs, program);
    LW_CHECK(is_offered(), CL_INVALID_OPERATION, "cl_khr_il_program is hidden");
    LW_CHECK(program->il, CL_INVALID_PROGRAM, "the program was not made from SPIR-V");
    size_t size = constant_size(program->il, spec_id);
    LW_CHECK(size && size <= sizeof bits, CL_INVALID_SPEC_ID, "there is no constant %u", spec_id);
    LW_CHECK(spec_size == size, CL_INVALID_VALUE, "constant %u has %zu bytes", spec_id, size);
    LW_CHECK(spec_value, CL_INVALID_VALUE, "the value is NULL");
    memcpy(&bits, spec_value, size);

    LW_LOCKED;
    struct constant **place = &program->il->constants;
    while (*place && (*place)->number != spec_id)
        place = &(*place)->next;
    if (!*place)
        LW_CHECK_ALLOCATED(*place = calloc(1, sizeof **place));
    (*place)->number = spec_id;
    snprintf((*place)->setting, sizeof(*place)->setting, "%u=bits(%" PRIu64 ")", spec_id, bits);
    return CL_SUCCESS;
}

cl_int lw_answer_il(struct lw_query query, const struct lw_il *il)
{
    return lw_answer(query, il ? il->words : NULL, il ? il->count * sizeof *il->words : 0);
}

void lw_request_il(struct lw_message *request, const struct lw_il *il)
{
    lw_message_add_number(request, LW_FIELD_LANGUAGE, LW_SPIRV_KERNELS);
    lw_message_add_text(request, LW_FIELD_FILE_NAME, "program.spv");
    lw_message_add(request, LW_FIELD_SOURCE, il->words, il->count * sizeof *il->words);
    for (const struct constant *constant = il->constants; constant; constant = constant->next)
        lw_message_add_text(request, LW_FIELD_CONSTANT, constant->setting);
}
