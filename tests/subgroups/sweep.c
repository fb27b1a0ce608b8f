/* Runs every subgroup function on every type that it takes, under every family of masks, and
 * compares each lane with the reference. A group ends in a partial subgroup, which also meets every
 * family. Each call is made twice: on varying values, and on one that the compiler knows is
 * uniform. */
#include "tests/subgroups/inputs.h"
#include "tests/support/variants.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GROUPS = MASK_FAMILIES, SUBGROUPS_IN_GROUP = 7, SUBGROUPS = GROUPS * SUBGROUPS_IN_GROUP };
enum { UNTOUCHED = 0x5a };

static const char source_format[] =
    "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
    "typedef %s operand;\n"
    "typedef %s result;\n"
    "#define CALL(CLUSTER) %s%s\n"
    "#define UP_TO_4 c == 1 ? CALL(1) : c == 2 ? CALL(2) : c == 4 ? CALL(4)\n"
    "#define UP_TO_16 UP_TO_4 : c == 8 ? CALL(8) : c == 16 ? CALL(16)\n"
    "#define ANY_CLUSTER UP_TO_16 : c == 32 ? CALL(32) : CALL(64)\n"
    "#define RESULT %s\n"
    "operand shuffle_across_barrier(operand x, uint k, local operand *scratch) {\n"
    "    scratch[get_local_id(0)] = x;\n"
    "    sub_group_barrier(CLK_LOCAL_MEM_FENCE);\n"
    "    x = scratch[get_local_id(0) - get_sub_group_local_id() + k];\n"
    "    sub_group_barrier(CLK_LOCAL_MEM_FENCE);\n"
    "    return x;\n"
    "}\n"
    "kernel void sweep(global operand *in, global uint4 *controls, global result *out,\n"
    "                  local operand *scratch) {\n"
    "    size_t i = get_global_id(0);\n"
    "    uint k = controls[i].y, u = controls[i].z, c = controls[i].w;\n"
    "    if (controls[i].x) {\n"
    "        operand x = in[i];\n"
    "        out[2 * i] = RESULT;\n"
    "        x = in[get_group_id(0) * get_local_size(0)];\n"
    "        out[2 * i + 1] = RESULT;\n"
    "    }\n"
    "}\n";

struct type {
    enum scalar scalar;
    unsigned components;
};

struct trial {
    const struct function *function;
    struct type operand, result;
    size_t local, global;
    struct subgroup subgroups[SUBGROUPS];
};

static unsigned stride(struct type type)
{
    return type.components == 3 ? 4 : type.components;
}

static size_t size_of(struct type type)
{
    return stride(type) * scalar_bytes(type.scalar);
}

struct name {
    char text[16];
};

static struct name name_of(struct type type)
{
    struct name name;
    snprintf(name.text, sizeof name.text, type.components > 1 ? "%s%hhu" : "%s",
             scalar_name(type.scalar), type.components);
    return name;
}

static cl_kernel build(const struct host *host, const struct trial *trial)
{
    const struct function *function = trial->function;
    char source[sizeof source_format + 256];
    snprintf(source, sizeof source, source_format, name_of(trial->operand).text,
             name_of(trial->result).text, function->call,
             function->result == A_TRUTH ? " != 0" : "",
             strstr(function->call, "CLUSTER") ? "ANY_CLUSTER" : "CALL(0)");
    return host_build(host, source, "-cl-std=CL3.0", "sweep");
}

static size_t first_item(const struct trial *trial, unsigned index)
{
    const struct subgroup *subgroup = &trial->subgroups[index];
    return index / SUBGROUPS_IN_GROUP * trial->local + subgroup->id * subgroup->width;
}

static void plan(struct trial *trial, unsigned width, struct random *random)
{
    unsigned last_size = 1 + random_below(random, width - 1);
    trial->local = (SUBGROUPS_IN_GROUP - 1) * width + last_size;
    trial->global = GROUPS * trial->local;
    for (unsigned i = 0; i < SUBGROUPS; i++) {
        struct subgroup *subgroup = &trial->subgroups[i];
        subgroup->id = i % SUBGROUPS_IN_GROUP;
        subgroup->count = SUBGROUPS_IN_GROUP;
        subgroup->width = width;
        subgroup->size = subgroup->id == SUBGROUPS_IN_GROUP - 1 ? last_size : width;
        choose_inputs(subgroup, trial->function, trial->operand.scalar, trial->operand.components,
                      i % MASK_FAMILIES, random);
    }
}

/* Returns the results, which the caller frees. */
static void *launch(const struct host *host, cl_kernel kernel, const struct trial *trial)
{
    struct type operand = trial->operand;
    size_t in_size = trial->global * size_of(operand);
    size_t out_size = 2 * trial->global * size_of(trial->result);
    void *in = host_allocate(in_size, 1);
    void *out = memset(host_allocate(out_size, 1), UNTOUCHED, out_size);
    cl_uint4 *controls = host_allocate(trial->global, sizeof *controls);
    for (unsigned i = 0; i < SUBGROUPS; i++) {
        const struct subgroup *subgroup = &trial->subgroups[i];
        for (size_t lane = 0, item = first_item(trial, i); lane < subgroup->size; lane++, item++) {
            controls[item] = (cl_uint4){{subgroup->active >> lane & 1, subgroup->indices[lane],
                                         subgroup->shared_index, subgroup->cluster}};
            for (unsigned c = 0; c < operand.components; c++)
                scalar_store(operand.scalar, in, item * stride(operand) + c,
                             subgroup->values[lane][c]);
        }
    }
    cl_mem buffers[] = {
        host_pass_buffer(host, kernel, 0, in, in_size),
        host_pass_buffer(host, kernel, 1, controls, trial->global * sizeof *controls),
        host_pass_buffer(host, kernel, 2, out, out_size),
    };
    HOST_CHECK(clSetKernelArg(kernel, 3, trial->local * size_of(operand), NULL));
    HOST_CHECK(host_run(host, kernel, 1, &trial->global, &trial->local));
    host_read(host, buffers[2], out, out_size);
    for (size_t i = 0; i < COUNT(buffers); i++)
        HOST_CHECK(clReleaseMemObject(buffers[i]));
    free(controls);
    free(in);
    return out;
}

static bool is_right(const struct question *question, enum scalar type, uint64_t got)
{
    const struct function *function = question->function;
    const struct subgroup *subgroup = question->subgroup;
    uint64_t expected = scalar_wrap(type, UNTOUCHED * 0x0101010101010101u);
    if (subgroup->active >> question->lane & 1) {
        if (!function->answer(question, &expected))
            return true;
        if (function->result == A_TRUTH)
            expected = expected != 0;
    }
    /* Arithmetic may give a zero of either sign. */
    if (got == expected || (function->combiner && scalar_equal(type, got, expected)))
        return true;
    printf("# %s on %s: lane %u of %u under mask %#jx has %#jx, not %#jx\n", function->call,
           scalar_name(question->type), question->lane, subgroup->size, (uintmax_t)subgroup->active,
           (uintmax_t)got, (uintmax_t)expected);
    return false;
}

static bool check_subgroup(const struct trial *trial, unsigned index, const void *out,
                           bool is_uniform)
{
    struct subgroup subgroup = trial->subgroups[index];
    const uint64_t *uniform = trial->subgroups[index - subgroup.id].values[0];
    for (unsigned lane = 0; is_uniform && lane < subgroup.size; lane++)
        memcpy(subgroup.values[lane], uniform, sizeof *subgroup.values);

    struct type type = trial->result;
    for (unsigned lane = 0; lane < subgroup.size; lane++)
        for (unsigned c = 0; c < type.components; c++) {
            struct question question = {trial->function, &subgroup, trial->operand.scalar, lane, c};
            size_t place = (2 * (first_item(trial, index) + lane) + is_uniform) * stride(type) + c;
            if (!is_right(&question, type.scalar, scalar_load(type.scalar, out, place)))
                return false;
        }
    return true;
}

static bool try(const struct host *host, const struct function *function, struct type operand,
                unsigned width, struct random *random)
{
    struct trial *trial = host_allocate(1, sizeof *trial);
    trial->function = function;
    trial->operand = operand;
    trial->result = function->result == SAME_TYPE
                        ? operand
                        : (struct type){UINT, function->result == A_BALLOT ? 4 : 1};
    cl_kernel kernel = build(host, trial);
    bool passed = kernel;
    if (kernel) {
        plan(trial, width, random);
        void *out = launch(host, kernel, trial);
        for (unsigned i = 0; passed && i < SUBGROUPS; i++)
            passed = check_subgroup(trial, i, out, false) && check_subgroup(trial, i, out, true);
        free(out);
        HOST_CHECK(clReleaseKernel(kernel));
    }
    free(trial);
    return passed;
}

static unsigned list_types(enum operand operand, struct type *types)
{
    static const unsigned lengths[] = {1, 2, 3, 4, 8, 16};
    unsigned count = 0;
    if (operand == PREDICATE)
        types[count++] = (struct type){INT, 1};
    else if (operand == BALLOT)
        types[count++] = (struct type){UINT, 4};
    else
        for (enum scalar scalar = 0; scalar < (operand == INTEGER ? FLOAT : SCALARS); scalar++)
            for (size_t i = 0; i < (operand == ANY_VECTOR ? COUNT(lengths) : 1); i++)
                types[count++] = (struct type){scalar, lengths[i]};
    return count;
}

/* A light variant tries each function on one of its types. */
static bool sweep(const struct host *host, const struct variant *variant)
{
    struct random random = {variant->width + *variant->simd + strlen(variant->simd)};
    struct function *functions = list_functions();
    unsigned trials = 0, failures = 0;
    for (const struct function *function = functions; function->answer; function++) {
        struct type types[SCALARS * MAX_COMPONENTS];
        unsigned count = list_types(function->operand, types),
                 chosen = random_below(&random, count);
        for (unsigned i = 0; i < count; i++)
            if (!variant->is_light || i == chosen) {
                failures += !try(host, function, types[i], variant->width, &random);
                trials++;
            }
    }
    printf("# %u of %u kernels failed\n", failures, trials);
    free(functions);
    return failures == 0;
}

int main(void)
{
    return test_each_variant("subgroup functions", sweep);
}
