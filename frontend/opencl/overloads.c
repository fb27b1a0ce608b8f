/* A signature is a list of types, the result first. Where a row has generic types, it stands for
 * one overload with each in the place of T. */
#include "frontend/opencl/overloads.h"

#include "frontend/support/words.h"

#include <stdlib.h>
#include <string.h>

#define VECTORS(type) #type " " #type "2 " #type "3 " #type "4 " #type "8 " #type "16 "
/* The extension has no vectors of half or double, but CLBlast shuffles its `real` of any kind. */
#define SHUFFLED \
    VECTORS(half) VECTORS(float) VECTORS(double) VECTORS(int) VECTORS(uint) "long ulong"

#define INTEL "cl_intel_subgroups"

/* clang-format off */
#define BLOCKS(n)                                                                                \
    {INTEL, "intel_sub_group_block_read" #n,  "uint" #n " const_uint*", NULL},                   \
    {INTEL, "intel_sub_group_block_read" #n,  "uint" #n " T int2", "read_image any_image"},      \
    {INTEL, "intel_sub_group_block_write" #n, "void uint* uint" #n, NULL},                       \
    {INTEL, "intel_sub_group_block_write" #n, "void T int2 uint" #n, "write_image any_image"}

static const struct row {
    const char *extension, *name, *signature, *generics;
} rows[] = {
    {INTEL, "intel_sub_group_shuffle",      "T T uint",   SHUFFLED},
    {INTEL, "intel_sub_group_shuffle_xor",  "T T uint",   SHUFFLED},
    {INTEL, "intel_sub_group_shuffle_down", "T T T uint", SHUFFLED},
    {INTEL, "intel_sub_group_shuffle_up",   "T T T uint", SHUFFLED},
    BLOCKS(), BLOCKS(2), BLOCKS(4), BLOCKS(8),
};
/* clang-format on */

static struct lw_declared_type parse_type(const char *word, const char *generic)
{
    static const struct {
        const char *name;
        enum lw_declared_kind kind;
        unsigned bits;
    } names[] = {
        {"int", LW_DECLARED_SIGNED, 32},
        {"uint", LW_DECLARED_UNSIGNED, 32},
        {"long", LW_DECLARED_SIGNED, 64},
        {"ulong", LW_DECLARED_UNSIGNED, 64},
        {"half", LW_DECLARED_FLOATING, 16},
        {"float", LW_DECLARED_FLOATING, 32},
        {"double", LW_DECLARED_FLOATING, 64},
        {"read_image", LW_DECLARED_READ_IMAGE, 0},
        {"write_image", LW_DECLARED_WRITE_IMAGE, 0},
        {"any_image", LW_DECLARED_READ_WRITE_IMAGE, 0},
        {"", LW_DECLARED_VOID, 0},
    };
    if (*word == 'T')
        word = generic;
    bool is_const = strncmp(word, "const_", strlen("const_")) == 0;
    word += is_const ? strlen("const_") : 0;
    size_t i = 0;
    while (strncmp(word, names[i].name, strlen(names[i].name)) != 0)
        i++;
    unsigned count = strtoul(word + strlen(names[i].name), NULL, 10);
    return (struct lw_declared_type){names[i].kind, names[i].bits, count ? count : 1, is_const,
                                     strchr(word, '*')};
}

size_t lw_find_overloads(const char *name, const struct lw_overload **overloads)
{
    LW_VECTOR(struct lw_overload) found = {0};
    for (const struct row *row = rows; row < rows + LW_COUNT(rows); row++) {
        if (strcmp(name, row->name) != 0)
            continue;
        lw_words words = lw_split_words(row->signature);
        lw_words generics = lw_split_words(row->generics ? row->generics : "void");
        for (uint32_t i = 0; i < generics.count; i++) {
            struct lw_overload overload = {.extension = row->extension, .count = words.count};
            for (uint32_t n = 0; n < words.count; n++)
                overload.types[n] = parse_type(words.items[n], generics.items[i]);
            LW_PUSH(found, overload);
        }
    }
    *overloads = found.items;
    return found.count;
}
