/* Each buffer is as long as its arguments make it, and they fill it in order. Outputs, which have
 * an element for each invocation or group, need no argument. */
#include "runtime/cli/launch/resources.h"

#include "runtime/cli/data/shape.h"
#include "runtime/cli/launch/arguments.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_SHOWN_AS_ONE = 1024 }; /* bytes of a struct that is shown unasked */

/* A resource, or a member of one. */
struct piece {
    lw_strings names; /* the first is the usual one */
    uint32_t parameter;
    bool is_whole;
    uint64_t offset;
    const struct lw_shape *shape;
    struct lw_phrase phrase; /* its argument, after the '=' */
    struct lw_contents contents;
    uint64_t size; /* that the argument gives it */
};

struct lw_resources {
    LW_LIST(struct piece) pieces;
};

static const struct lw_parameter *row_of(const struct lw_job *job, uint32_t parameter)
{
    return &lw_parameters(lw_program_code(job->launch.program), job->launch.kernel)[parameter];
}

static const char *text_of(const struct lw_job *job, uint32_t string)
{
    return lw_string(lw_program_code(job->launch.program), string);
}

/* How many elements a role has in this launch; 0 if the launch has no say. */
static uint64_t elements_of(const struct lw_launch *launch, enum lw_role role)
{
    uint64_t count = role >= LW_ITEM_INPUT;
    for (unsigned d = 0; d < 3; d++)
        count *= role == LW_GROUP_OUTPUT ? (launch->global_size[d] - 1) / launch->local_size[d] + 1
                                         : launch->global_size[d];
    return count;
}

static void add_pieces(const struct lw_job *job, uint32_t parameter)
{
    const struct lw_parameter *row = row_of(job, parameter);
    const char *text = text_of(job, row->shape), *name = text_of(job, row->name);
    const struct lw_shape *shape = lw_need_shape(&text), *block = shape;
    uint64_t count = elements_of(&job->launch, row->role), stride = shape->stride;
    if (count > 0) {
        if (stride > 0 && count > job->settings.global_memory / stride)
            lw_reject("'%s' is larger, over the whole launch, than the device's memory", name);
        block = shape->element;
        shape = count > 1 ? lw_array_shape(block, count, stride) : block;
    }

    struct piece whole = {.parameter = parameter, .is_whole = true, .shape = shape};
    LW_APPEND(whole.names, name);
    if (row->binding && strcmp(text_of(job, row->binding), name) != 0)
        LW_APPEND(whole.names, text_of(job, row->binding));
    if (count == 0 && block->members.count > 0)
        LW_APPEND(whole.names, text_of(job, row->type_name));
    LW_APPEND(job->resources->pieces, whole);

    for (size_t i = 0; i < block->members.count; i++) {
        const struct lw_shape_part *member = &block->members.items[i];
        struct piece piece = {.parameter = parameter,
                              .offset = member->offset,
                              .shape = count > 1 ? lw_array_shape(member->shape, count, stride)
                                                 : member->shape};
        LW_APPEND(piece.names, lw_sprintf("%s.%s", name, member->name));
        LW_APPEND(piece.names, member->name);
        if (*member->name)
            LW_APPEND(job->resources->pieces, piece);
    }
}

/* "name (0:1)" */
static const char *title(const struct lw_job *job, uint32_t parameter)
{
    const struct lw_parameter *row = row_of(job, parameter);
    const char *name = text_of(job, row->name), *binding = text_of(job, row->binding);
    return *binding && strcmp(name, binding) != 0 ? lw_sprintf("%s (%s)", name, binding) : name;
}

/* A usual name wins over any other. */
static struct piece *find_piece(const struct lw_job *job, const char *name)
{
    struct piece *pieces = job->resources->pieces.items, *found = NULL, *rival = NULL;
    for (size_t n = 0; n < job->resources->pieces.count; n++) {
        struct piece *piece = &pieces[n];
        if (strcmp(piece->names.items[0], name) == 0)
            return piece;
        for (size_t i = 1; i < piece->names.count; i++) {
            if (strcmp(piece->names.items[i], name) == 0 && found != piece) {
                rival = found;
                found = piece;
            }
        }
    }
    if (rival)
        lw_reject("'%s' could be %s or %s", name, rival->names.items[0], found->names.items[0]);
    return found;
}

static _Noreturn void reject_name(const struct lw_job *job, const char *name)
{
    const char *list = "";
    for (uint32_t i = 0; i < job->launch.kernel->parameters.count; i++)
        list = lw_sprintf("%s%s%s", list, i ? ", " : "", title(job, i));
    lw_reject("the shader has nothing called '%s'; its resources are: %s", name,
              *list ? list : "none");
}

static void match_arguments(const struct lw_job *job, lw_phrases arguments)
{
    for (size_t i = 0; i < arguments.count; i++) {
        struct lw_phrase argument = arguments.items[i];
        lw_blame(lw_origin(&argument));
        const char *name = lw_take_word(&argument.text, LW_NAME_MARKS);
        if (!lw_take(&argument.text, "="))
            lw_reject("an argument is NAME=VALUE, not '%s'", arguments.items[i].text);
        struct piece *piece = find_piece(job, name);
        if (piece)
            piece->phrase = argument;
        else if (!argument.is_shared)
            reject_name(job, name);
    }
}

static const char *example(const struct piece *piece)
{
    bool is_bound = piece->is_whole && piece->names.count > 1 && strchr(piece->names.items[1], ':');
    return lw_sprintf("--arg %s=%s", piece->names.items[is_bound],
                      lw_open_array(piece->shape).shape ? "'[64]'" : "0");
}

/* The length that an argument with no type of its own gives to an open array. */
static uint64_t open_length(const struct piece *piece, const struct lw_shape *array)
{
    const struct lw_contents *contents = &piece->contents;
    uint64_t head = lw_shape_scalars(piece->shape), each = lw_shape_scalars(array->element);
    if (contents->has_count || !contents->values || each == 0)
        return contents->count;
    uint64_t given = lw_element_count(contents->values, lw_layout_named("byte"));
    if (head == 0)
        return given == 1 && !contents->has_shape /* more likely meant as a size */
                   ? 0
                   : lw_element_count(contents->values,
                                      lw_view_as_shape(array, NULL, 2 * array->stride).layout);
    return given > head ? (given - head + each - 1) / each : 0;
}

static void measure(const struct lw_job *job, struct piece *piece)
{
    struct lw_contents *contents = &piece->contents;
    struct lw_shape_part open = lw_open_array(piece->shape);
    uint64_t count = 1, unit = lw_shape_extent(piece->shape), start = 0;
    *contents = lw_read_contents(&piece->phrase);
    if (contents->layout) {
        if (!contents->has_count && contents->values)
            contents->count = lw_element_count(contents->values, contents->layout);
        count = contents->count;
        unit = contents->layout->size;
    } else if (open.shape) {
        count = open_length(piece, open.shape);
        unit = open.shape->stride;
        start = open.offset;
    }
    if (count == 0 && start == 0)
        lw_reject("it needs a count of at least 1, as in %s", example(piece));
    if (unit > 0 && count > job->settings.global_memory / unit)
        lw_reject("it is larger than the device's %" PRIu64 " bytes of memory",
                  job->settings.global_memory);
    piece->size = start + count * unit;

    uint64_t extent = lw_shape_extent(piece->shape);
    if (!piece->is_whole && !open.shape && piece->size > extent)
        lw_reject("it has %" PRIu64 " bytes, but the argument has %" PRIu64, extent, piece->size);
}

static void blame(const struct lw_job *job, const struct piece *piece,
                  const struct lw_phrase *start)
{
    lw_blame(lw_sprintf("%s: %s", lw_origin(piece->phrase.text ? &piece->phrase : start),
                        piece->is_whole ? title(job, piece->parameter) : piece->names.items[0]));
}

/* The size of the buffer whose pieces are from `whole` up to `end`. */
static uint64_t choose_size(const struct lw_job *job, struct piece *whole, struct piece *end,
                            const struct lw_phrase *start)
{
    enum lw_role role = row_of(job, whole->parameter)->role;
    struct lw_shape_part open = lw_open_array(whole->shape);
    uint64_t needed = lw_shape_extent(whole->shape), size = 0;
    bool is_given = role == LW_ITEM_OUTPUT || role == LW_GROUP_OUTPUT;
    for (struct piece *piece = whole; piece < end; piece++) {
        if (!piece->phrase.text)
            continue;
        blame(job, piece, start);
        measure(job, piece);
        size = piece->offset + piece->size > size ? piece->offset + piece->size : size;
        is_given = true;
    }
    const char *need = !open.shape
                           ? lw_sprintf("%" PRIu64 " bytes", needed)
                           : lw_sprintf("%s%" PRIu64 " bytes for each element%s%s",
                                        needed ? lw_sprintf("%" PRIu64 " bytes, and ", needed) : "",
                                        open.shape->stride, open.name && *open.name ? " of " : "",
                                        open.name ? open.name : "");
    blame(job, whole, start);
    if (!is_given && (role == LW_OPTIONAL_RESOURCE || role == LW_UNUSED_RESOURCE))
        return 0;
    if (!is_given)
        lw_reject("it has no argument, and needs %s; give one, as in %s", need, example(whole));
    if (whole->phrase.text && size < needed && role != LW_UNUSED_RESOURCE)
        lw_reject("it needs %s, but the argument has %" PRIu64, need, size);
    if (needed > job->settings.global_memory)
        lw_reject("it needs %s, which is more than the device has", need);
    return size > needed ? size : needed;
}

static struct lw_array view_of(const struct lw_job *job, const struct piece *piece, bool is_filled)
{
    struct lw_allocation memory = job->launch.arguments[piece->parameter].memory;
    unsigned char *bytes = (unsigned char *)memory.start + piece->offset;
    const struct lw_layout *layout = piece->contents.layout;
    if (layout && (is_filled || layout->fields.items->type->kind != LW_RAW_BYTE))
        return (struct lw_array){layout, piece->contents.count, bytes};
    return lw_view_as_shape(piece->shape, bytes,
                            is_filled ? piece->size : memory.size - piece->offset);
}

/* What `lanewise run` shows of a buffer when it is not asked. */
static struct lw_array default_view(const struct lw_job *job, const struct piece *whole,
                                    const struct piece *end)
{
    struct lw_allocation memory = job->launch.arguments[whole->parameter].memory;
    if (whole->shape->members.count == 1 && whole + 1 < end && whole[1].phrase.text)
        return view_of(job, whole + 1, false);
    if (whole->contents.layout || whole->shape->members.count < 2 ||
        memory.size <= MOST_SHOWN_AS_ONE)
        return view_of(job, whole, false);
    return (struct lw_array){lw_layout_named("uint"), memory.size / sizeof(uint32_t), memory.start};
}

void lw_bind_resources(struct lw_job *job, const struct lw_description *description)
{
    uint32_t count = job->launch.kernel->parameters.count;
    struct lw_argument *arguments = lw_new(count * sizeof *arguments);
    job->launch.arguments = arguments;
    job->buffers = lw_new(count * sizeof *job->buffers);
    job->resources = lw_new(sizeof *job->resources);
    for (uint32_t i = 0; i < count; i++)
        add_pieces(job, i);
    match_arguments(job, description->arguments);
    if (count == 0)
        return;

    struct piece *whole = job->resources->pieces.items,
                 *last = whole + job->resources->pieces.count;
    for (struct piece *end; whole < last; whole = end) {
        for (end = whole + 1; end < last && !end->is_whole;)
            end++;
        size_t size = choose_size(job, whole, end, &description->start);
        if (size == 0)
            continue;
        /* With room for the padding that a view may have. */
        struct lw_array memory = lw_new_array(lw_layout_named("byte"), 2 * size);
        arguments[whole->parameter].memory =
            (struct lw_allocation){.start = memory.bytes, .size = size};
        for (const struct piece *piece = whole; piece < end; piece++) {
            if (!piece->contents.values)
                continue;
            blame(job, piece, &description->start);
            struct lw_array filled = view_of(job, piece, true);
            lw_fill(&filled, piece->contents.values, NULL);
        }
        job->buffers[whole->parameter] = default_view(job, whole, end);
    }
}

struct lw_array lw_need_resource(const struct lw_job *job, const char *name)
{
    const struct piece *piece = find_piece(job, name);
    if (!piece)
        reject_name(job, name);
    if (job->launch.arguments[piece->parameter].memory.size <= piece->offset)
        lw_reject("'%s' is empty, as no argument gives it a size", name);
    return view_of(job, piece, false);
}
