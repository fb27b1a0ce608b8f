/* Keeps a private array in registers, if unrolling has made each of its indices constant and inside
 * it. Every element gets a phi wherever paths meet, and lw_prune_phis drops the idle ones. */
#include "frontend/ir/memory.h"

enum { LARGEST_ARRAY = 512, MOST_PHIS = 1 << 16 };

struct array {
    bool stays_in_memory;
    uint32_t bytes, element_size; /* the latter is 0 until an access is seen */
    uint32_t first_element;
};

struct promotion {
    struct lw_function *function;
    struct lw_map arrays; /* by region */
    bool has_lost_pointer;
    LW_VECTOR(enum lw_type) elements;
};

static struct array *array_of(const struct promotion *promotion, const lw_node *access)
{
    if (!lw_has_trait(access, LW_ACCESSES) || !lw_is_constant(lw_operand(access, LW_REGION)))
        return NULL;
    return lw_map_find(&promotion->arrays, lw_operand(access, LW_REGION)->detail.immediate);
}

static uint64_t offset_of(const lw_node *access)
{
    return lw_operand(access, LW_BASE)->detail.immediate -
           lw_window_address(LW_PRIVATE, lw_operand(access, LW_REGION)->detail.immediate);
}

static bool is_plain(const lw_node *access, const struct array *array)
{
    struct lw_access form = access->detail.access;
    uint64_t offset = offset_of(access);
    return access->opcode != LW_OP_atomic && !access->is_volatile &&
           lw_is_constant(lw_operand(access, LW_BASE)) && form.size == array->element_size &&
           offset / form.size < array->bytes / form.size && offset % form.size == 0 &&
           offset % ((uint64_t)1 << form.alignment_log2) == 0;
}

/* The array that a constant points into, or near. */
static struct array *pointee(const struct promotion *promotion, const lw_node *value)
{
    uint64_t distance = value->detail.immediate - lw_window_address(LW_PRIVATE, 0) + INT32_MAX;
    return lw_is_constant(value) ? lw_map_find(&promotion->arrays, distance >> 32) : NULL;
}

static void examine(lw_node *node, void *context)
{
    struct promotion *promotion = context;
    struct array *array = array_of(promotion, node);
    if (array) {
        array->element_size = array->element_size ? array->element_size : node->detail.access.size;
        array->stays_in_memory |= !is_plain(node, array);
    } else if (node->may_be_private) {
        promotion->has_lost_pointer |=
            !lw_known_origin(promotion->function, lw_operand(node, LW_REGION));
    }
    for (uint32_t i = 0; i < node->operands.count; i++) {
        struct array *escaping = pointee(promotion, lw_operand(node, i));
        if (escaping && !(array && i == LW_BASE))
            escaping->stays_in_memory = true;
    }
}

static void choose_arrays(struct promotion *promotion)
{
    struct lw_function *function = promotion->function;
    const struct lw_unit *unit = function->unit;
    struct array *arrays = LW_NEW(struct array, function->arrays.count);
    for (uint32_t i = 0; i < function->arrays.count; i++) {
        uint32_t region = function->arrays.items[i];
        uint32_t row = lw_region_row(function->kernel, unit->program_variables, region);
        arrays[i].bytes = unit->variables.items[row].size;
        lw_map_set(&promotion->arrays, region, &arrays[i]);
    }
    lw_visit_nodes(function, examine, promotion);
    for (struct array *array = arrays; array < arrays + function->arrays.count; array++) {
        uint32_t count = array->element_size ? array->bytes / array->element_size : 0;
        array->stays_in_memory |=
            promotion->has_lost_pointer || array->bytes > LARGEST_ARRAY ||
            (uint64_t)(promotion->elements.count + count) * function->blocks.count > MOST_PHIS;
        array->first_element = promotion->elements.count;
        for (uint32_t i = 0; i < count && !array->stays_in_memory; i++)
            LW_PUSH(promotion->elements, array->element_size == 8 ? LW_64 : LW_32);
    }
}

static void replace_accesses(const struct promotion *promotion, struct lw_block *block,
                             lw_node **values)
{
    lw_nodes nodes = block->nodes;
    block->nodes = (lw_nodes){0};
    LW_EACH_NODE (node, nodes) {
        const struct array *array = array_of(promotion, node);
        if (!array || array->stays_in_memory) {
            LW_PUSH(block->nodes, node);
            continue;
        }
        lw_node **element = &values[array->first_element + offset_of(node) / array->element_size];
        struct lw_builder builder = {
            .function = promotion->function, .block = block, .site = node->site};
        if (node->opcode == LW_OP_load)
            node->replacement = *element;
        else
            *element = lw_emit_by(&builder, LW_OP_and, lw_operand(node, LW_VALUE),
                                  UINT64_MAX >> (64 - 8 * array->element_size));
    }
}

bool lw_promote_arrays(struct lw_function *function)
{
    struct promotion promotion = {.function = function};
    if (function->arrays.count > 0)
        choose_arrays(&promotion);
    uint32_t count = promotion.elements.count;
    if (count == 0)
        return false;

    lw_node **at_ends = LW_NEW(lw_node *, (size_t)count * function->blocks.count);
    LW_EACH_BLOCK (block, function) {
        lw_node **values = &at_ends[(size_t)count * block->index];
        for (uint32_t i = 0; i < count; i++) {
            enum lw_type type = promotion.elements.items[i];
            values[i] = block->predecessors.count > 1 ? lw_new_phi(block, type)
                        : block->index > 0
                            ? at_ends[count * block->predecessors.items[0]->index + i]
                            : lw_constant(&(struct lw_builder){.function = function}, type, 0);
        }
        replace_accesses(&promotion, block, values);
    }
    LW_EACH_BLOCK (block, function)
        for (uint32_t n = 0, ways = block->predecessors.count; ways > 1 && n < ways; n++)
            for (uint32_t i = 0; i < count; i++)
                LW_PUSH(block->phis.items[block->phis.count - count + i]->operands,
                        at_ends[count * block->predecessors.items[n]->index + i]);
    return true;
}
