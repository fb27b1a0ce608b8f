/* Chooses the loops to unroll: short ones that only their first test leaves, after a number of
 * iterations that is known. The interpreter then spends nothing on counting, and what depends on
 * the counter becomes constant. */
#include "frontend/lower/translate.h"

#include <string.h>

enum {
    MOST_TRIPS = 32,
    MOST_OUTER_TRIPS = 8, /* of a loop with others in it */
    BUDGET = 640,         /* instructions, so that their steps leave room in the cache for data */
    DEEPEST_COUNTER = 4,  /* operations between a counter and its test, or its next value */
};

uint32_t lw_position_of(const struct lw_translator *translator, LLVMBasicBlockRef block)
{
    return *(const uint32_t *)lw_map_get(&translator->positions, block);
}

static bool is_inside(const struct lw_translator *translator, struct lw_loop_ends loop,
                      LLVMBasicBlockRef block)
{
    uint32_t position = lw_position_of(translator, block);
    return lw_position_of(translator, loop.header) <= position &&
           position <= lw_position_of(translator, loop.latch);
}

/* Copies of a barrier would be different barriers. */
static bool meets_group(LLVMValueRef instruction)
{
    const char *name =
        LLVMIsACallInst(instruction) ? lw_name_of(LLVMGetCalledValue(instruction)) : "";
    return strstr(name, "barrier") || strstr(name, "work_group") || strstr(name, "group_events");
}

/* About how many of our instructions it will be. Addresses and casts mostly fold away. */
static uint64_t size_of(LLVMValueRef instruction)
{
    LLVMTypeRef type = LLVMTypeOf(instruction);
    if (LLVMIsAPHINode(instruction) || LLVMIsATerminatorInst(instruction) ||
        LLVMIsAGetElementPtrInst(instruction) || LLVMIsASExtInst(instruction) ||
        LLVMIsAZExtInst(instruction))
        return 0;
    return lw_is_composite(type) ? lw_member_count(type) : 1;
}

static unsigned most_trips(const struct lw_translator *translator, struct lw_loop_ends loop,
                           LLVMValueRef test, unsigned copies)
{
    uint64_t size = 1, most = MOST_TRIPS;
    for (LLVMBasicBlockRef block = loop.header; block != loop.latch;
         block = LLVMGetNextBasicBlock(block)) {
        LW_EACH_INSTRUCTION (instruction, block) {
            size += size_of(instruction);
            if (size > BUDGET || meets_group(instruction))
                return 0;
        }
        LLVMValueRef end = LLVMGetBasicBlockTerminator(block);
        for (unsigned n = 0; end != test && n < LLVMGetNumSuccessors(end); n++) {
            LLVMBasicBlockRef next = LLVMGetSuccessor(end, n);
            if (!is_inside(translator, loop, next))
                return 0;
            if (lw_position_of(translator, next) <= lw_position_of(translator, block))
                most = MOST_OUTER_TRIPS;
        }
    }
    return BUDGET / size / copies < most ? BUDGET / size / copies : most;
}

/* The one phi of the header that a value is computed from, with constants; or NULL. `*is_known`
 * becomes false if there is more to it. */
static LLVMValueRef find_counter(struct lw_translator *translator, struct lw_loop_ends loop,
                                 LLVMValueRef value, unsigned depth, bool *is_known)
{
    *is_known &= LLVMGetTypeKind(LLVMTypeOf(value)) == LLVMIntegerTypeKind;
    if (!LLVMIsAInstruction(value) ||
        !is_inside(translator, loop, LLVMGetInstructionParent(value))) {
        *is_known = *is_known && lw_is_constant(lw_value_of(translator, value).parts->value);
        return NULL;
    }
    if (LLVMIsAPHINode(value) && LLVMGetInstructionParent(value) == loop.header)
        return value;
    *is_known &= depth < DEEPEST_COUNTER &&
                 (LLVMIsABinaryOperator(value) || LLVMIsACastInst(value) || LLVMIsAICmpInst(value));
    LLVMValueRef counter = NULL;
    for (int n = 0; *is_known && n < LLVMGetNumOperands(value); n++) {
        LLVMValueRef found =
            find_counter(translator, loop, LLVMGetOperand(value, n), depth + 1, is_known);
        *is_known &= !found || !counter || found == counter;
        counter = found ? found : counter;
    }
    return counter;
}

/* Translating arithmetic on constants adds nothing to a block. */
static struct lw_value evaluate(struct lw_translator *translator, struct lw_loop_ends loop,
                                LLVMValueRef value)
{
    if (LLVMIsAInstruction(value) && !LLVMIsAPHINode(value) &&
        is_inside(translator, loop, LLVMGetInstructionParent(value))) {
        for (int n = 0; n < LLVMGetNumOperands(value); n++)
            evaluate(translator, loop, LLVMGetOperand(value, n));
        lw_define(translator, value, lw_translate(translator, value));
    }
    return lw_value_of(translator, value);
}

/* The end of the first block that does not just go on to the next. */
static LLVMValueRef first_test(struct lw_loop_ends loop)
{
    for (LLVMBasicBlockRef block = loop.header;; block = LLVMGetNextBasicBlock(block)) {
        LLVMValueRef end = LLVMGetBasicBlockTerminator(block);
        if (LLVMGetNumSuccessors(end) != 1 ||
            LLVMGetSuccessor(end, 0) != LLVMGetNextBasicBlock(block))
            return end;
    }
}

unsigned lw_count_trips(struct lw_translator *translator, struct lw_loop_ends loop, unsigned copies)
{
    LLVMValueRef test = first_test(loop);
    if (translator->module->unit->is_as_written || translator->module->marks_lines ||
        LLVMGetNumSuccessors(test) != 2 || LLVMGetInstructionOpcode(test) != LLVMBr)
        return 0;
    bool stays_if = is_inside(translator, loop, LLVMGetSuccessor(test, 0)), is_known = true;
    LLVMValueRef condition = LLVMGetCondition(test);
    LLVMValueRef counter = find_counter(translator, loop, condition, 0, &is_known);
    if (!counter || !is_known || stays_if == is_inside(translator, loop, LLVMGetSuccessor(test, 1)))
        return 0;
    unsigned back = LLVMGetIncomingBlock(counter, 1) == loop.latch;
    LLVMValueRef first = LLVMGetIncomingValue(counter, !back);
    LLVMValueRef next = LLVMGetIncomingValue(counter, back);
    find_counter(translator, loop, first, 0, &is_known);
    if (find_counter(translator, loop, next, 0, &is_known) != counter || !is_known)
        return 0;

    lw_define(translator, counter, lw_value_of(translator, first));
    for (unsigned trips = 0, most = most_trips(translator, loop, test, copies); trips <= most;
         trips++) {
        if (lw_equals(evaluate(translator, loop, condition).parts->value, false) == stays_if)
            return trips;
        lw_define(translator, counter, evaluate(translator, loop, next));
    }
    return 0;
}
