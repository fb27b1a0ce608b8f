/* An argument is NAME = TYPE[COUNT] = VALUES. The type defaults to the parameter's, the count to
 * that of the values, and the values to zeros. */
#include "runtime/cli/launch/arguments.h"

#include "runtime/cli/launch/capture.h"
#include "runtime/cli/launch/oclgrind.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

struct parameter {
    const struct lw_parameter *row;
    const char *name, *type, *layout_text;
    const struct lw_layout *layout; /* NULL for void, a union or a packed struct */
    bool takes_any_type;            /* as in a .sim file */
};

static bool is_pointer(const struct lw_parameter *row)
{
    return row->kind == LW_BUFFER || row->kind == LW_LOCAL_BUFFER;
}

static struct parameter describe(const struct lw_bytecode *code, const struct lw_parameter *row)
{
    static const char *const spaces[] = {"", "global ", "constant ", "local ", ""};
    const char *layout = row->kind == LW_SAMPLER ? "uint" : lw_string(code, row->layout);
    return (struct parameter){row,
                              lw_string(code, row->name),
                              lw_sprintf("%s%s", is_pointer(row) ? spaces[row->space] : "",
                                         lw_string(code, row->type_name)),
                              lw_string(code, row->layout),
                              lw_take_layout(&layout),
                              false};
}

static const char *example(const struct parameter *parameter)
{
    const struct lw_layout *layout = parameter->layout;
    if (is_pointer(parameter->row))
        return lw_sprintf("%s='%s[64]'", parameter->name, layout ? parameter->layout_text : "byte");
    if (!layout)
        return lw_sprintf("%s='byte[%u]=0'", parameter->name, parameter->row->size);
    return lw_sprintf(layout->fields.count == 1 ? "%s=%zu" : "%s=1..%zu", parameter->name,
                      layout->fields.count);
}

/* Signedness and the length of a vector may differ from the declaration, and bytes fit anything. */
static void check_type(const struct lw_layout *given, const struct parameter *parameter)
{
    const struct lw_layout *declared = parameter->takes_any_type ? NULL : parameter->layout;
    if (!declared)
        return;
    assert(given->fields.count > 0 && declared->fields.count > 0);
    for (size_t i = 0; i < given->fields.count || i < declared->fields.count; i++) {
        const struct lw_number_type *a = given->fields.items[i % given->fields.count].type;
        const struct lw_number_type *b = declared->fields.items[i % declared->fields.count].type;
        if (a->kind != LW_RAW_BYTE && (a->size != b->size || lw_is_real(a) != lw_is_real(b)))
            lw_reject("it takes %s where the argument has %s, as in %s", b->name, a->name,
                      example(parameter));
    }
}

struct lw_contents lw_read_contents(const struct lw_phrase *phrase)
{
    const char *text = phrase->text;
    struct lw_contents contents = {.layout = lw_take_layout(&text)};
    contents.has_shape = contents.layout;
    if (lw_take(&text, "[")) {
        contents.has_shape = true;
        if ((contents.has_count = !lw_take(&text, "]"))) {
            contents.count = lw_need_count(&text, "a count of elements");
            lw_need(&text, "]");
        }
    }
    if (!contents.has_shape || lw_take(&text, "="))
        contents.values = lw_need_values(&text, phrase->file);
    lw_need_end(&text);
    return contents;
}

static struct lw_contents read_contents(const struct parameter *parameter,
                                        const struct lw_phrase *phrase)
{
    struct lw_contents contents = lw_read_contents(phrase);
    if (contents.layout)
        check_type(contents.layout, parameter);
    else if (!(contents.layout = parameter->layout))
        lw_reject("the argument must name a type, as in %s", example(parameter));

    if (!contents.has_count && contents.values)
        contents.count = lw_element_count(contents.values, contents.layout);
    /* `out=64` more likely means a size than a buffer that holds the one number. */
    if (is_pointer(parameter->row) &&
        (contents.count == 0 || (!contents.has_shape && contents.count == 1)))
        lw_reject("it needs a type and a count of at least 1, as in %s", example(parameter));
    if (!is_pointer(parameter->row) && !contents.has_count && !contents.values)
        lw_reject("it needs a value, as in %s", example(parameter));
    return contents;
}

static struct lw_array make_array(struct lw_contents contents)
{
    struct lw_array array = lw_new_array(contents.layout, contents.count);
    if (contents.values)
        lw_fill(&array, contents.values, NULL);
    return array;
}

static const void *make_value(const struct parameter *parameter, struct lw_contents contents)
{
    size_t size = parameter->row->kind == LW_SAMPLER ? sizeof(uint32_t) : parameter->row->size;
    if (size % contents.layout->size != 0 || size / contents.layout->size != contents.count)
        lw_reject("it has %zu byte%s, but the argument has %.0f", size, lw_plural(size),
                  (double)contents.count * contents.layout->size);
    return make_array(contents).bytes;
}

static size_t checked_size(const struct lw_settings *settings, enum lw_space space,
                           struct lw_contents contents)
{
    uint64_t limit = space == LW_LOCAL      ? settings->local_memory
                     : space == LW_CONSTANT ? settings->constant_memory
                                            : settings->global_memory;
    if (contents.count > limit / contents.layout->size)
        lw_reject("the buffer is larger than the device's %" PRIu64 " bytes of such memory", limit);
    return contents.count * contents.layout->size;
}

static enum lw_permission take_permission(const char **text)
{
    if (lw_take(text, "read-only"))
        return LW_READ_ONLY;
    return lw_take(text, "write-only") ? LW_WRITE_ONLY : LW_READ_WRITE;
}

static struct lw_argument bind(const struct lw_job *job, const struct parameter *parameter,
                               const struct lw_phrase *phrase, struct lw_array *buffer)
{
    enum lw_parameter_kind kind = parameter->row->kind;
    const char *text = phrase->text;
    if (kind == LW_BUFFER && lw_take(&text, "null") && lw_at_end(&text))
        return (struct lw_argument){0};

    struct lw_phrase rest = *phrase;
    enum lw_permission permission = kind == LW_BUFFER ? take_permission(&rest.text) : LW_READ_WRITE;
    bool is_undefined = kind == LW_BUFFER && lw_take(&rest.text, "undefined");
    struct lw_contents contents = read_contents(parameter, &rest);
    if (kind == LW_BY_VALUE || kind == LW_SAMPLER)
        return (struct lw_argument){.value = make_value(parameter, contents)};
    size_t size = checked_size(&job->settings, parameter->row->space, contents);
    if (kind == LW_BUFFER)
        *buffer = make_array(contents);
    else if (contents.values)
        lw_reject("local memory has a size and no values, as in %s", example(parameter));
    return (struct lw_argument){
        .memory = {buffer->bytes, size, permission, is_undefined ? lw_new(size) : NULL}};
}

/* For each parameter, what follows the name in its last argument. A shared argument may be meant
 * for another kernel of the file. */
static struct lw_phrase *match_names(const struct parameter *parameters, size_t count,
                                     lw_phrases arguments)
{
    struct lw_phrase *matched = lw_new(count * sizeof *matched);
    const char *list = count ? "" : "none";
    for (size_t p = 0; p < count; p++)
        list = lw_sprintf("%s%s%s %s", list, p ? ", " : "", parameters[p].type, parameters[p].name);

    for (size_t i = 0; i < arguments.count; i++) {
        struct lw_phrase argument = arguments.items[i];
        lw_blame(lw_origin(&argument));
        const char *name = lw_take_word(&argument.text, "");
        size_t p = 0;
        while (p < count && strcmp(parameters[p].name, name) != 0)
            p++;
        if (!lw_take(&argument.text, "="))
            lw_reject("an argument is NAME=VALUE, not '%s'; the parameters are: %s",
                      arguments.items[i].text, list);
        if (p < count)
            matched[p] = argument;
        else if (!argument.is_shared)
            lw_reject("the kernel has no parameter '%s'; it has: %s", name, list);
    }
    return matched;
}

/* An argument that is given by name replaces the file's. */
static void match_positions(struct lw_job *job, struct parameter *parameters, size_t count,
                            const struct lw_description *description, struct lw_phrase *matched)
{
    lw_blame(lw_origin(&description->start));
    if (description->sim_arguments.count != count)
        lw_reject("the kernel takes %zu argument%s, but the file has %zu", count, lw_plural(count),
                  description->sim_arguments.count);
    for (size_t p = 0; p < count; p++) {
        struct lw_phrase argument = description->sim_arguments.items[p];
        bool is_dumped;
        lw_blame(lw_origin(&argument));
        argument.text =
            lw_translate_sim_argument(argument.text, parameters[p].layout_text, &is_dumped);
        parameters[p].takes_any_type = !matched[p].text;
        if (!matched[p].text)
            matched[p] = argument;
        argument.text = parameters[p].name;
        if (is_dumped)
            LW_APPEND(job->dumped, argument);
    }
}

static const char *missing_examples(const struct parameter *parameters,
                                    const struct lw_phrase *phrases, size_t count)
{
    const char *text = "";
    for (size_t i = 0; i < count; i++)
        if (!phrases[i].text)
            text = lw_sprintf("%s --arg %s", text, example(&parameters[i]));
    return text;
}

void lw_bind_arguments(struct lw_job *job, const struct lw_description *description)
{
    const struct lw_bytecode *code = lw_program_code(job->launch.program);
    size_t count = job->launch.kernel->parameters.count;
    struct parameter *parameters = lw_new(count * sizeof *parameters);
    for (size_t i = 0; i < count; i++)
        parameters[i] = describe(code, &lw_parameters(code, job->launch.kernel)[i]);
    struct lw_phrase *phrases = match_names(parameters, count, description->arguments);
    if (description->has_sim_arguments)
        match_positions(job, parameters, count, description, phrases);

    struct lw_argument *arguments = lw_new(count * sizeof *arguments);
    job->launch.arguments = arguments;
    job->buffers = lw_new(count * sizeof *job->buffers);
    const struct lw_replay *replay =
        description->capture ? lw_start_replay(description->capture, job) : NULL;
    for (size_t i = 0; i < count; i++) {
        const struct parameter *parameter = &parameters[i];
        lw_blame(lw_sprintf("%s: parameter '%s' (%s)",
                            lw_origin(phrases[i].text ? &phrases[i] : &description->start),
                            parameter->name, parameter->type));
        if (replay && !phrases[i].text && lw_replay_argument(replay, i, &arguments[i]))
            continue;
        if (parameter->row->kind == LW_IMAGE)
            lw_reject("an image needs a host program; see 'lanewise exec --help'");
        if (!phrases[i].text)
            lw_reject("it has no argument; give what is missing, as in%s",
                      missing_examples(parameter, &phrases[i], replay ? 1 : count - i));
        arguments[i] = bind(job, parameter, &phrases[i], &job->buffers[i]);
    }
}
