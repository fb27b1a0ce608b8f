/* A shader copies random structs between two random layouts, whole and by computed indices; works
 * on matrices of small whole numbers; and hashes what subgroup operations give under random masks.
 */
#include "tests/spirv/generate.h"

#include "tests/support/random.h"

enum { ITEMS = 16, MAX_MEMBERS = 4, LENGTH = 2, SUBGROUP_STEPS = 12 };

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define PICK(array) (array)[random_below(random, COUNT(array))]

struct member {
    bool is_struct, is_array;
    unsigned rows, columns; /* 1 where it has none */
};

struct record {
    unsigned count;
    struct member members[MAX_MEMBERS];
};

static struct member write_member(FILE *out, struct random *random, bool may_nest)
{
    static const char *const scalars[][2] = {
        {"float", ""},     {"double", "d"},    {"float16_t", "f16"}, {"int", "i"},
        {"uint8_t", "u8"}, {"int16_t", "i16"}, {"uint64_t", "u64"}};
    enum { REALS = 3 };
    struct member member = {may_nest && random_chance(random, 30), random_chance(random, 40), 1, 1};
    unsigned scalar = random_below(random, COUNT(scalars));
    if (!member.is_struct)
        member.rows = 1 + random_below(random, 4);
    if (member.rows > 1 && scalar < REALS && random_chance(random, 70))
        member.columns = 2 + random_below(random, 3);

    if (member.columns > 1)
        fprintf(out, " %smat%ux%u", scalars[scalar][1], member.columns, member.rows);
    else if (member.rows > 1)
        fprintf(out, " %svec%u", scalars[scalar][1], member.rows);
    else
        fprintf(out, " %s", member.is_struct ? "Inner" : scalars[scalar][0]);
    return member;
}

static struct record write_struct(FILE *out, struct random *random, const char *name, bool may_nest)
{
    struct record record = {.count = 1 + random_below(random, MAX_MEMBERS)};
    fprintf(out, "struct %s {", name);
    for (unsigned i = 0; i < record.count; i++) {
        record.members[i] = write_member(out, random, may_nest);
        fprintf(out, record.members[i].is_array ? " m%u[%d];" : " m%u;", i, LENGTH);
    }
    fputs(" };\n", out);
    return record;
}

/* Two copies of a generator give two paths to parts of one type, at different indices. */
static void write_path(FILE *out, struct random *random, const struct record *records,
                       const char *index)
{
    const struct member *member;
    do {
        unsigned i = random_below(random, records->count);
        member = &records++->members[i];
        fprintf(out, member->is_array ? ".m%u[%s %% %du]" : ".m%u", i, index, LENGTH);
    } while (member->is_struct);
    bool goes_on = member->columns == 1 || random_chance(random, 70);
    if (member->columns > 1 && goes_on)
        fprintf(out, "[%s %% %uu]", index, member->columns);
    if (member->rows > 1 && goes_on && random_chance(random, 50))
        fprintf(out, "[%s / 2u %% %uu]", index, member->rows);
}

static void write_copies(FILE *out, struct random *random, const struct record *records)
{
    fputs(random_chance(random, 70)
              ? "    Outer own = source.items[i ^ 1u];\n    target.items[i] = own;\n"
              : "",
          out);
    for (unsigned step = 0; step < 4; step++) {
        struct random twin = *random;
        fputs("    target.items[i]", out);
        write_path(out, &twin, records, "i");
        fputs(" = source.items[j]", out);
        write_path(out, random, records, "j");
        fputs(";\n", out);
    }
}

static void write_matrix(FILE *out, const char *name, unsigned columns, unsigned rows,
                         unsigned first)
{
    fprintf(out, "    mat%ux%u %s = mat%ux%u(", columns, rows, name, columns, rows);
    for (unsigned k = 0; k < columns * rows; k++)
        fprintf(out, "%ssmall(%uu)", k ? ", " : "", first + k);
    fputs(");\n", out);
}

static void write_algebra(FILE *out, unsigned m, unsigned n, unsigned k)
{
    write_matrix(out, "a", k, m, 0);
    write_matrix(out, "b", n, k, 16);
    write_matrix(out, "c", k, k, 32);
    fputs("    target.products[i] = a * c * b + outerProduct(a * b[0], a[0] * (a * b)) * 2.0;\n"
          "    target.hashes[i].y = uint(int(determinant(c)));\n"
          "    target.hashes[i].z = uint((transpose(a) * a)[1][0]);\n",
          out);
}

static void write_subgroup_step(FILE *out, struct random *random)
{
    static const char *const modes[] = {"", "Inclusive", "Exclusive"};
    static const char *const combiners[] = {"Add", "Mul", "Min", "Max", "And", "Or", "Xor"};
    static const char *const under_masks[] = {
        "subgroupBallot(h % 3u == 0u).x",
        "subgroupBroadcastFirst(h)",
        "subgroupElect()",
        "subgroupAll(h % 5u != 0u)",
        "subgroupAny(h % 5u == 0u)",
        "subgroupAllEqual(h % 2u)",
        "subgroupBallotBitCount(subgroupBallot(h % 2u == 0u))",
        "subgroupBallotExclusiveBitCount(subgroupBallot(true))",
        "subgroupBallotFindMSB(subgroupBallot(true))",
        "int(subgroupInclusiveAdd(small(3u)))",
        "subgroupAdd(uvec2(h, i)).y",
        "gl_SubgroupLtMask.x"};
    static const char *const of_all[] = {"subgroupShuffle(h, h % 8u)",
                                         "subgroupShuffleXor(h, 5u)",
                                         "subgroupBroadcast(h, 6u)",
                                         "subgroupQuadBroadcast(h, 1u)",
                                         "subgroupQuadSwapHorizontal(h)",
                                         "subgroupQuadSwapVertical(h)",
                                         "subgroupQuadSwapDiagonal(h)",
                                         "subgroupShuffleUp(h, 2u) * uint(i % 8u >= 2u)",
                                         "subgroupShuffleDown(h, 3u) * uint(i % 8u < 5u)"};
    unsigned kind = random_below(random, 3);
    if (kind > 0)
        fprintf(out, "    if ((%#xu >> i & 1u) != 0u)\n    ",
                (unsigned)random_bits(random) | 1U << ITEMS);
    fputs("    h = h * 31u + uint(", out);
    if (kind < 2) {
        fputs(kind ? PICK(under_masks) : PICK(of_all), out);
    } else {
        fprintf(out, "subgroup%s", PICK(modes));
        fputs(PICK(combiners), out);
        fputs(random_chance(random, 50) ? "(h)" : "(int(h))", out);
    }
    fputs(");\n", out);
}

static void write_layout(FILE *out, struct random *random, unsigned binding)
{
    static const char *const packings[] = {"std140", "std430", "scalar"};
    fprintf(out, "layout(binding = %u, %s", binding, PICK(packings));
    fprintf(out, ", %s_major) buffer ", random_chance(random, 50) ? "row" : "column");
}

void write_shader(FILE *out, uint64_t seed)
{
    static const char *const extensions[] = {"EXT_scalar_block_layout",
                                             "EXT_shader_explicit_arithmetic_types",
                                             "KHR_shader_subgroup_arithmetic",
                                             "KHR_shader_subgroup_ballot",
                                             "KHR_shader_subgroup_quad",
                                             "KHR_shader_subgroup_shuffle",
                                             "KHR_shader_subgroup_shuffle_relative",
                                             "KHR_shader_subgroup_vote"};
    struct random *random = &(struct random){seed};
    fputs("#version 450\n", out);
    for (size_t i = 0; i < COUNT(extensions); i++)
        fprintf(out, "#extension GL_%s : require\n", extensions[i]);
    struct record records[2];
    records[1] = write_struct(out, random, "Inner", false);
    records[0] = write_struct(out, random, "Outer", true);
    unsigned sides[3];
    for (size_t i = 0; i < COUNT(sides); i++)
        sides[i] = 2 + random_below(random, 3);

    write_layout(out, random, 0);
    fprintf(out, "Source { uint seeds[%d]; Outer items[]; } source;\n", ITEMS);
    write_layout(out, random, 1);
    fprintf(out, "Target { uvec3 hashes[%d]; mat%ux%u products[%d]; Outer items[]; } target;\n",
            ITEMS, sides[1], sides[0], ITEMS);
    fprintf(out,
            "layout(local_size_x = %d) in;\n"
            "uint h;\n"
            "float small(uint k) { return float((h + k) * 2654435761u >> 29) + 1.0; }\n"
            "void main()\n{\n"
            "    uint i = gl_LocalInvocationIndex, j = source.seeds[i] %% %du;\n"
            "    h = source.seeds[i];\n",
            ITEMS, ITEMS);
    write_copies(out, random, records);
    write_algebra(out, sides[0], sides[1], sides[2]);
    for (unsigned step = 0; step < SUBGROUP_STEPS; step++)
        write_subgroup_step(out, random);
    fputs("    target.hashes[i].x = h;\n}\n", out);
}

/* However they are grouped, these halves make normal numbers, which no copy may change. */
void fill_input(uint32_t words[BUFFER_WORDS], uint64_t seed)
{
    struct random random = {~seed};
    for (size_t i = 0; i < BUFFER_WORDS; i++)
        words[i] = 0x30003000 | (random_bits(&random) & 0x8fff8fff);
}
