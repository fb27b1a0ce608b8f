/* Loads a capture's memory and arguments. Memory comes back at other addresses, so each aligned
 * word that points into shared memory or a program-scope variable is moved along with it. Nothing
 * else keeps its address from one launch to the next. */
#include "runtime/cli/launch/capture.h"
#include "runtime/cli/launch/manifest.h"
#include "runtime/views/capture.h"

#include <stdlib.h>

enum { KEPT_ALIGNMENT = 4096 };

struct block {
    uint64_t address, size; /* at the time of the capture */
    unsigned char *bytes;
    bool is_lasting; /* memory may point to it */
    bool is_loaded;
};

struct lw_replay {
    const struct lw_capture *capture;
    struct lw_job *job;
    const struct lw_bytecode *code;
    LW_LIST(struct block) blocks;
};

static json_t *list_named(const struct lw_replay *replay, const char *name)
{
    json_t *list = json_object_get(replay->capture->manifest, name);
    lw_unpack_json(replay->capture->manifest, "{s[]}", name);
    return list;
}

static const char *read_block(const struct lw_replay *replay, const char *name, uint64_t size)
{
    size_t found;
    const char *bytes = lw_read_file(lw_captured_path(replay->capture, name), size, &found);
    if (found != size)
        lw_reject("%s has %zu bytes, and the capture says %zu", name, found, (size_t)size);
    return bytes;
}

static int compare_starts(const void *left, const void *right)
{
    uintptr_t a = (uintptr_t)((const struct lw_allocation *)left)->start;
    uintptr_t b = (uintptr_t)((const struct lw_allocation *)right)->start;
    return (a > b) - (a < b);
}

static void load_memory(struct lw_replay *replay)
{
    LW_LIST(struct lw_allocation) shared = {0};
    json_t *list = list_named(replay, "memory");
    for (size_t i = 0; i < json_array_size(list); i++) {
        struct block block = {.is_loaded = true};
        const char *name;
        int is_shared;
        lw_unpack_json(json_array_get(list, i), "{ss sI sI sb}", "file", &name, "address",
                       &block.address, "size", &block.size, "shared", &is_shared);
        if (block.size > replay->job->settings.global_memory)
            lw_reject("%s is larger than --global-memory", name);
        const char *bytes = read_block(replay, name, block.size);
        block.is_lasting = is_shared;
        block.bytes = lw_new_array(lw_layout_named("byte"), block.size + KEPT_ALIGNMENT).bytes +
                      block.address % KEPT_ALIGNMENT;
        memcpy(block.bytes, bytes, block.size);
        LW_APPEND(replay->blocks, block);
        if (is_shared)
            LW_APPEND(shared, (struct lw_allocation){.start = block.bytes, .size = block.size});
    }
    if (shared.count == 0)
        return;
    qsort(shared.items, shared.count, sizeof *shared.items, compare_starts);
    replay->job->launch.shared = shared.items;
    replay->job->launch.shared_regions =
        lw_defer(free, lw_describe_shared(shared.items, shared.count));
    replay->job->launch.shared_count = shared.count;
}

/* One that an edit of the source has removed or resized is passed over. */
static void load_variable(struct lw_replay *replay, json_t *entry)
{
    struct block block = {.is_lasting = true};
    const char *name, *file = NULL;
    lw_unpack_json(entry, "{ss s?s sI sI}", "name", &name, "file", &file, "address", &block.address,
                   "size", &block.size);
    for (uint32_t i = 0; i < replay->code->program_variables && !block.bytes; i++) {
        const struct lw_variable *variable = &lw_bytecode_variables(replay->code)[i];
        if (strcmp(lw_string(replay->code, variable->name), name) == 0 &&
            variable->size == block.size)
            block.bytes =
                (unsigned char *)lw_program_data(replay->job->launch.program) + variable->offset;
    }
    if (!block.bytes)
        return;
    block.is_loaded = file;
    if (file)
        memcpy(block.bytes, read_block(replay, file, block.size), block.size);
    LW_APPEND(replay->blocks, block);
}

/* A pointer just past one block may also be the start of the next, which then prevails. */
static uint64_t moved(const struct lw_replay *replay, uint64_t word)
{
    uint64_t result = word;
    for (size_t i = 0; i < replay->blocks.count; i++) {
        const struct block *block = &replay->blocks.items[i];
        if (!block->is_lasting || word - block->address > block->size)
            continue;
        result = (uintptr_t)block->bytes + (word - block->address);
        if (word - block->address < block->size)
            break;
    }
    return result;
}

static void move_pointers(const struct lw_replay *replay, unsigned char *bytes, size_t size)
{
    for (size_t at = -(uintptr_t)bytes % sizeof(uint64_t); at + sizeof(uint64_t) <= size;
         at += sizeof(uint64_t))
        *(uint64_t *)(bytes + at) = moved(replay, *(uint64_t *)(bytes + at));
}

const struct lw_replay *lw_start_replay(const struct lw_capture *capture, struct lw_job *job)
{
    struct lw_replay *replay = lw_new(sizeof *replay);
    *replay = (struct lw_replay){capture, job, .code = lw_program_code(job->launch.program)};
    lw_blame(capture->path);
    load_memory(replay);
    json_t *variables = list_named(replay, "variables");
    for (size_t i = 0; i < json_array_size(variables); i++)
        load_variable(replay, json_array_get(variables, i));
    for (size_t i = 0; i < replay->blocks.count; i++)
        if (replay->blocks.items[i].is_loaded)
            move_pointers(replay, replay->blocks.items[i].bytes, replay->blocks.items[i].size);
    return replay;
}

static const void *load_value(const struct lw_replay *replay, json_t *entry, size_t size)
{
    json_t *list = json_object_get(entry, "bytes");
    if (json_array_size(list) != size)
        lw_reject("the capture has no value of %zu byte%s for it", size, lw_plural(size));
    unsigned char *bytes = lw_new(size);
    for (size_t i = 0; i < size; i++)
        bytes[i] = json_integer_value(json_array_get(list, i));
    move_pointers(replay, bytes, size);
    return bytes;
}

static const struct lw_image *load_image(json_t *entry, size_t room)
{
    struct lw_image *image = lw_new(sizeof *image);
    int order, type, is_array;
    size_t *size = image->size, *pitch = image->pitch;
    lw_unpack_json(entry, "{s{si si si sb s[III] s[III]}}", "image", "order", &order, "type", &type,
                   "dimensions", &image->dimensions, "array", &is_array, "size", &size[0], &size[1],
                   &size[2], "pitch", &pitch[0], &pitch[1], &pitch[2]);
    image->is_array = is_array;
    bool fits = lw_find_format(order, type, &image->format) && pitch[0] == image->format.bytes &&
                image->dimensions > 0 && image->dimensions <= LW_AXES - (unsigned)is_array;
    size_t end = pitch[0], span;
    for (unsigned axis = 0; fits && axis < LW_AXES; axis++)
        fits = size[axis] - 1 < LW_MAX_IMAGE_SIZE &&
               !__builtin_mul_overflow(size[axis] - 1, pitch[axis], &span) &&
               !__builtin_add_overflow(end, span, &end) && end <= room;
    if (!fits)
        lw_reject("the capture is damaged: the image does not fit its format or its memory");
    return image;
}

static void *find_memory(const struct lw_replay *replay, uint64_t address, uint64_t size)
{
    for (size_t i = 0; i < replay->blocks.count; i++) {
        const struct block *block = &replay->blocks.items[i];
        if (size <= block->size && address - block->address <= block->size - size)
            return block->bytes + (address - block->address);
    }
    lw_reject("the capture has no memory for it");
}

static struct lw_argument load_pointer(const struct lw_replay *replay, json_t *entry,
                                       enum lw_parameter_kind kind)
{
    static const char *const permissions[] = LW_CAPTURE_PERMISSIONS;
    struct lw_argument argument = {0};
    struct lw_allocation *memory = &argument.memory;
    uint64_t address = 0;
    const char *access = "";
    lw_unpack_json(entry, "{sI s?I s?I s?s}", "size", &memory->size, "address", &address, "offset",
                   &argument.offset, "access", &access);
    if (argument.offset > memory->size ||
        (kind == LW_LOCAL_BUFFER && (address || memory->size > LW_MAX_LOCAL_BYTES)))
        lw_reject("the capture's argument does not suit it");
    if (kind != LW_LOCAL_BUFFER && memory->size)
        memory->start = find_memory(replay, address, memory->size);
    for (size_t i = 0; i < LW_COUNT(permissions); i++)
        if (strcmp(access, permissions[i]) == 0)
            memory->permission = i;
    if (kind == LW_IMAGE)
        argument.value = load_image(entry, memory->size);
    return argument;
}

/* For --print: from where the pointer points, as whole elements. */
static struct lw_array view_of(const struct lw_argument *argument, const char *type)
{
    const struct lw_layout *layout = lw_take_layout(&type);
    size_t size = argument->memory.size - argument->offset;
    if (!layout || layout->size > size)
        layout = lw_layout_named("byte");
    return (struct lw_array){layout, size / layout->size,
                             (unsigned char *)argument->memory.start + argument->offset};
}

/* By name, so that parameters may be added to the source; by position where there is none. */
static json_t *find_argument(const struct lw_replay *replay, const char *name, uint32_t index)
{
    json_t *list = list_named(replay, "arguments");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *other;
        lw_unpack_json(json_array_get(list, i), "{ss}", "name", &other);
        if (*name ? strcmp(name, other) == 0 : i == index)
            return json_array_get(list, i);
    }
    return NULL;
}

bool lw_replay_argument(const struct lw_replay *replay, uint32_t index,
                        struct lw_argument *argument)
{
    const struct lw_parameter *row =
        &lw_parameters(replay->code, replay->job->launch.kernel)[index];
    json_t *entry = find_argument(replay, lw_string(replay->code, row->name), index);
    if (!entry)
        return false;
    if (row->kind == LW_BY_VALUE || row->kind == LW_SAMPLER)
        argument->value =
            load_value(replay, entry, row->kind == LW_SAMPLER ? sizeof(uint32_t) : row->size);
    else
        *argument = load_pointer(replay, entry, row->kind);
    if (argument->memory.start && argument->offset < argument->memory.size)
        replay->job->buffers[index] = view_of(argument, lw_string(replay->code, row->layout));
    return true;
}
