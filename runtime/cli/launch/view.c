/* A parameter hides a program-scope variable of the same name, as it does in the source. */
#include "runtime/cli/launch/view.h"

#include "runtime/cli/launch/arguments.h"
#include "runtime/cli/launch/resources.h"

#include <inttypes.h>
#include <string.h>

static struct lw_array reinterpret(void *bytes, size_t size, const char **type)
{
    const struct lw_layout *layout = lw_need_layout(type);
    if (size == 0 || size % layout->size != 0)
        lw_reject("its %zu bytes do not make elements of %zu", size, layout->size);
    return (struct lw_array){layout, size / layout->size, bytes};
}

struct lw_array lw_variable_array(const struct lw_job *job, const struct lw_variable *variable)
{
    const struct lw_program *program = job->launch.program;
    const char *layout =
        variable->layout ? lw_string(lw_program_code(program), variable->layout) : "byte";
    return reinterpret((char *)lw_program_data(program) + variable->offset, variable->size,
                       &layout);
}

static struct lw_array find_array(const struct lw_job *job, const char *name)
{
    const struct lw_bytecode *code = lw_program_code(job->launch.program);
    const char *names = "";
    for (uint32_t i = 0; i < job->launch.kernel->parameters.count; i++) {
        const char *own = lw_string(code, lw_parameters(code, job->launch.kernel)[i].name);
        if (!job->buffers[i].bytes)
            continue;
        if (strcmp(own, name) == 0)
            return job->buffers[i];
        names = lw_sprintf("%s%s%s", names, *names ? ", " : "; the buffers are ", own);
    }
    for (uint32_t i = 0; i < code->program_variables; i++) {
        const struct lw_variable *variable = &lw_bytecode_variables(code)[i];
        if (strcmp(lw_string(code, variable->name), name) == 0)
            return lw_variable_array(job, variable);
    }
    lw_reject("there is no buffer or program-scope variable '%s'%s", name, names);
}

struct lw_view lw_need_view(const char **text, const struct lw_job *job)
{
    struct lw_view view = {.name = lw_take_word(text, LW_NAME_MARKS)};
    view.array = job->resources ? lw_need_resource(job, view.name) : find_array(job, view.name);
    if (lw_take(text, "as"))
        view.array = reinterpret(view.array.bytes, lw_array_size(&view.array), text);
    if (!lw_take(text, "["))
        return view;

    uint64_t first = lw_need_count(text, "an index");
    uint64_t last = lw_take(text, "..") ? lw_need_count(text, "an index") : first;
    lw_need(text, "]");
    if (first > last || last >= view.array.count)
        lw_reject("%" PRIu64 "..%" PRIu64 " is not a part of %s[0..%zu]", first, last, view.name,
                  view.array.count - 1);
    view.first = first;
    view.array.bytes += first * view.array.layout->size;
    view.array.count = last - first + 1;
    return view;
}
