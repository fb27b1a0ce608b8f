/* Random kernels leave in their buffers what the reference evaluator does. */
#include "tests/random/seeds.h"
#include "tests/random/values/device.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void *generate(struct random *random, struct omissions *omissions, FILE *source)
{
    struct program *program = generate_program(*random, omissions);
    print_program(program, "", source);
    return program;
}

static bool matches(const struct object *object, const struct object *model, FILE *log)
{
    unsigned components = object->type.components;
    for (size_t i = 0, count = count_components(object); i < count; i++) {
        uint64_t got = read_component(object, i), expected = read_component(model, i);
        if (got != expected) {
            fprintf(log, "# component %zu of a%u[%zu] is %#" PRIx64 ", not %#" PRIx64 "\n",
                    i % components, object->id, i / components, got, expected);
            return false;
        }
    }
    return true;
}

static bool passes(void *generated, const struct host *host, cl_kernel kernel, FILE *log)
{
    struct program *program = generated;
    struct object results[MAX_OBJECTS];
    fill_buffers(program);
    launch_program(program, host, kernel);
    memcpy(results, program->objects, sizeof results);
    fill_buffers(program);
    evaluate_program(program);

    bool passed = true;
    for (unsigned id = 0; id < program->object_count; id++) {
        passed &= matches(&results[id], &program->objects[id], log);
        free(results[id].bytes);
    }
    free_buffers(program);
    return passed;
}

int main(int count, char **arguments)
{
    static const struct seeded_test test = {"values of random kernels", 96, generate, passes};
    return run_seeded_test(&test, count, arguments);
}
