/* A struct gets its row before its members do, which ends the cycles that pointers make. Any other
 * type comes after the one that it derives from. */
#include "frontend/symbols/types.h"

enum dwarf_tag {
    ARRAY = 0x01,
    ENUMERATION = 0x04,
    POINTER = 0x0f,
    STRUCTURE = 0x13,
    TYPEDEF = 0x16,
    UNION = 0x17,
    BASE = 0x24,
};

static uint32_t add_type(struct lw_unit *unit, struct lw_source_type type)
{
    LW_PUSH(unit->source_types, type);
    return unit->source_types.count - 1;
}

static uint32_t remember(struct lw_map *known, LLVMMetadataRef type, uint32_t row)
{
    uint32_t *kept = LW_NEW(uint32_t, 1);
    lw_map_put(known, type, kept);
    return *kept = row;
}

static enum lw_source_kind kind_of_number(struct lw_debug_node node)
{
    if (__builtin_popcountll(node.size) != 1 || node.size > 8)
        return LW_SOURCE_OPAQUE;
    switch (node.encoding) {
    case LW_DWARF_BOOLEAN:
        return LW_SOURCE_BOOL;
    case LW_DWARF_FLOAT:
        return LW_SOURCE_REAL;
    case LW_DWARF_SIGNED:
    case LW_DWARF_SIGNED_CHAR:
        return LW_SOURCE_SIGNED;
    case LW_DWARF_UNSIGNED:
    case LW_DWARF_UNSIGNED_CHAR:
        return LW_SOURCE_UNSIGNED;
    default:
        return LW_SOURCE_OPAQUE;
    }
}

static uint32_t describe_members(struct lw_unit *unit, struct lw_map *known, LLVMMetadataRef source,
                                 struct lw_source_type type)
{
    type.members = unit->members.count;
    LW_RESERVE(unit->members, type.count);
    unit->members.count += type.count;
    uint32_t row = remember(known, source, add_type(unit, type));
    for (uint32_t i = 0; i < type.count; i++) {
        struct lw_debug_node node = lw_read_debug_node(lw_debug_element(source, i));
        struct lw_source_member member = {lw_intern_name(unit, node),
                                          lw_describe_type(unit, known, node.type), node.value};
        unit->members.items[type.members + i] = member;
    }
    return row;
}

/* An array of several dimensions becomes an array of arrays. */
static uint32_t describe_array(struct lw_unit *unit, LLVMMetadataRef source,
                               struct lw_debug_node node, uint32_t element)
{
    for (unsigned i = node.elements; i-- > 0;) {
        struct lw_debug_node range = lw_read_debug_node(lw_debug_element(source, i));
        uint32_t stride = range.size ? range.size : unit->source_types.items[element].size;
        element = add_type(
            unit, (struct lw_source_type){
                      .kind = node.is_vector ? LW_SOURCE_VECTOR : LW_SOURCE_ARRAY,
                      .size = i == 0 && node.size ? node.size : stride * (uint64_t)range.value,
                      .element = element,
                      .count = range.value,
                      .stride = stride,
                  });
    }
    return element;
}

uint32_t lw_describe_type(struct lw_unit *unit, struct lw_map *known, LLVMMetadataRef source)
{
    if (unit->source_types.count == 0)
        add_type(unit, (struct lw_source_type){.name = lw_intern(unit, "void")});
    if (!source)
        return 0;
    const uint32_t *row = lw_map_get(known, source);
    if (row)
        return *row;

    struct lw_debug_node node = lw_read_debug_node(source);
    struct lw_source_type type = {.name = lw_intern_name(unit, node),
                                  .size = node.size,
                                  .element = lw_describe_type(unit, known, node.type),
                                  .count = node.elements};
    switch (node.tag) {
    case STRUCTURE:
    case UNION:
    case ENUMERATION:
        type.kind = node.tag == UNION       ? LW_SOURCE_UNION
                    : node.tag == STRUCTURE ? LW_SOURCE_STRUCT
                                            : LW_SOURCE_ENUM;
        return describe_members(unit, known, source, type);
    case ARRAY:
        return remember(known, source, describe_array(unit, source, node, type.element));
    case BASE:
        type.kind = kind_of_number(node);
        break;
    case POINTER:
        type.kind = LW_SOURCE_POINTER;
        type.stride = unit->source_types.items[type.element].size;
        break;
    case TYPEDEF:
        type.kind = LW_SOURCE_TYPEDEF;
        type.size = unit->source_types.items[type.element].size;
        break;
    default: /* a qualifier */
        return type.element;
    }
    return remember(known, source, add_type(unit, type));
}
