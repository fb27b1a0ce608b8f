/* Random control flow gives the masks of the reference model. */
#include "tests/random/masks/program.h"
#include "tests/random/seeds.h"

#include <inttypes.h>
#include <stdlib.h>

static void *generate(struct random *random, struct omissions *omissions, FILE *source)
{
    struct program *program = host_allocate(1, sizeof *program);
    generate_program(program, random, omissions);
    print_program(program, source);
    return program;
}

static bool passes(void *generated, const struct host *host, cl_kernel kernel, FILE *log)
{
    const struct program *program = generated;
    size_t global = program->groups * program->local, count = global * SITES, width;
    HOST_CHECK(clGetKernelSubGroupInfo(
        kernel, host->device, CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE, sizeof program->local,
        &program->local, sizeof width, &width, NULL));
    uint64_t *got = host_allocate(count, sizeof *got);
    uint64_t *expected = host_allocate(count, sizeof *expected);
    model_program(program, width, expected);

    cl_mem notes = host_pass_buffer(host, kernel, 0, got, count * sizeof *got);
    bool passed = host_run(host, kernel, 1, &global, &program->local) == CL_SUCCESS;
    host_read(host, notes, got, count * sizeof *got);
    for (size_t i = 0; passed && i < count; i++)
        if (!(passed = got[i] == expected[i]))
            fprintf(log,
                    "# in groups of %zu, item %zu has %#" PRIx64 " at site %zu, not %#" PRIx64 "\n",
                    program->local, i / SITES, got[i], i % SITES, expected[i]);
    HOST_CHECK(clReleaseMemObject(notes));
    free(expected);
    free(got);
    return passed;
}

int main(int count, char **arguments)
{
    static const struct seeded_test test = {"masks of random programs", 160, generate, passes};
    return run_seeded_test(&test, count, arguments);
}
