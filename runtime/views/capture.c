/* Memory is saved in blocks, each the union of allocations that overlap, so that arguments which
 * share bytes will share them again. The manifest comes last: without it there is no capture. */
#include "runtime/views/capture.h"

#include "runtime/support/json.h"
#include "runtime/support/output.h"
#include "runtime/views/json.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct block {
    const char *start, *end;
    bool is_shared;
};

struct capture {
    const struct lw_launch *launch;
    const struct lw_bytecode *code;
    const char *folder;
    int error; /* the first errno */
    struct block *blocks;
    size_t block_count;
};

bool lw_is_vacant(const char *folder)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return errno == ENOENT;
    size_t count = 0;
    for (const struct dirent *entry; !count && (entry = readdir(entries));)
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    closedir(entries);
    return count == 0;
}

void lw_discard_capture(const char *folder, bool keeps_folder)
{
    DIR *entries = opendir(folder);
    int descriptor = entries ? dirfd(entries) : -1;
    if (descriptor < 0)
        return;
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (fnmatch("@(program.cl|program.bc|@(memory|variable)-+([0-9]).bin)", entry->d_name,
                    FNM_EXTMATCH) == 0)
            unlinkat(descriptor, entry->d_name, 0);
    closedir(entries);
    if (!keeps_folder)
        rmdir(folder);
}

/* Returns the name, which it takes and gives back. */
static json_t *save(struct capture *capture, json_t *name, const void *bytes, size_t size)
{
    char *path;
    if (capture->error)
        return name;
    if (!name || !bytes || asprintf(&path, "%s/%s", capture->folder, json_string_value(name)) < 0) {
        capture->error = ENOMEM;
        return name;
    }
    if (lw_write_file(path, LW_REPLACING, bytes, size) < 0)
        capture->error = errno;
    free(path);
    return name;
}

/* Its name may also be prose in a comment, where a letter comes before it. */
static bool may_have_directive(const char *source, const char *name)
{
    for (const char *word = source; (word = strstr(word, name)); word++) {
        const char *before = word;
        while (before > source && isblank((unsigned char)before[-1]))
            before--;
        if (before > source && !isalpha((unsigned char)before[-1]))
            return true;
    }
    return false;
}

/* Source that reads other files would not build elsewhere. */
static json_t *save_program(struct capture *capture, const struct lw_captured_program *program)
{
    const char *source = program->source;
    bool is_whole = source && !may_have_directive(source, "include") &&
                    !may_have_directive(source, "embed") && !strstr(program->options, "-include");
    json_t *options = is_whole ? json_string(program->options) : NULL;
    return json_pack(
        "{so* so* so*}", "source",
        source ? save(capture, json_string("program.cl"), source, strlen(source)) : NULL, "options",
        options, "bitcode",
        options
            ? NULL
            : save(capture, json_string("program.bc"), program->bitcode, program->bitcode_size));
}

static void add_block(struct capture *capture, const struct lw_allocation *memory, bool is_shared)
{
    struct block block = {memory->start, (const char *)memory->start + memory->size, is_shared};
    size_t kept = 0;
    for (size_t i = 0; i < capture->block_count; i++) {
        struct block other = capture->blocks[i];
        if (other.start < block.end && block.start < other.end)
            block = (struct block){other.start < block.start ? other.start : block.start,
                                   other.end > block.end ? other.end : block.end,
                                   other.is_shared || block.is_shared};
        else
            capture->blocks[kept++] = other;
    }
    capture->blocks[kept] = block;
    capture->block_count = kept + 1;
}

static json_t *address_json(const void *address)
{
    return json_integer((json_int_t)(uintptr_t)address);
}

static json_t *save_memory(struct capture *capture)
{
    const struct lw_launch *launch = capture->launch;
    for (size_t i = 0; i < launch->shared_count; i++)
        add_block(capture, &launch->shared[i], true);
    for (uint32_t i = 0; i < launch->kernel->parameters.count; i++)
        if (launch->arguments[i].memory.start)
            add_block(capture, &launch->arguments[i].memory, false);

    json_t *list = json_array();
    for (size_t i = 0; i < capture->block_count; i++) {
        const struct block *block = &capture->blocks[i];
        json_t *file = save(capture, json_sprintf("memory-%zu.bin", i), block->start,
                            block->end - block->start);
        list = lw_with_item(list, json_pack("{so so sI sb}", "file", file, "address",
                                            address_json(block->start), "size",
                                            (json_int_t)(block->end - block->start), "shared",
                                            block->is_shared));
    }
    return list;
}

/* A constant is listed for its address alone. */
static json_t *save_variables(struct capture *capture)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < capture->code->program_variables; i++) {
        const struct lw_variable *variable = &lw_bytecode_variables(capture->code)[i];
        const char *bytes = (char *)lw_program_data(capture->launch->program) + variable->offset;
        json_t *file =
            variable->space == LW_GLOBAL
                ? save(capture, json_sprintf("variable-%u.bin", i), bytes, variable->size)
                : NULL;
        list = lw_with_item(list, json_pack("{so so* so si}", "name",
                                            lw_text_json(lw_string(capture->code, variable->name)),
                                            "file", file, "address", address_json(bytes), "size",
                                            variable->size));
    }
    return list;
}

static json_t *bytes_json(const unsigned char *bytes, size_t size)
{
    json_t *list = json_array();
    for (size_t i = 0; i < size; i++)
        list = lw_with_item(list, json_integer(bytes[i]));
    return list;
}

static json_t *image_json(const struct lw_image *image)
{
    return json_pack("{si si si sb so so}", "order", image->format.order, "type",
                     image->format.type, "dimensions", image->dimensions, "array", image->is_array,
                     "size", lw_sizes_json(image->size, LW_AXES), "pitch",
                     lw_sizes_json(image->pitch, LW_AXES));
}

static json_t *argument_json(const struct capture *capture, const struct lw_parameter *parameter,
                             const struct lw_argument *argument)
{
    static const char *const permissions[] = LW_CAPTURE_PERMISSIONS;
    json_t *name = lw_text_json(lw_string(capture->code, parameter->name));
    if (parameter->kind == LW_BY_VALUE || parameter->kind == LW_SAMPLER)
        return json_pack("{so so}", "name", name, "bytes",
                         bytes_json(argument->value, parameter->kind == LW_SAMPLER
                                                         ? sizeof(uint32_t)
                                                         : parameter->size));
    const struct lw_allocation *memory = &argument->memory;
    if (!memory->start)
        return json_pack("{so sI}", "name", name, "size", (json_int_t)memory->size);
    json_t *object =
        json_pack("{so so sI sI ss}", "name", name, "address", address_json(memory->start), "size",
                  (json_int_t)memory->size, "offset", (json_int_t)argument->offset, "access",
                  permissions[memory->permission]);
    return parameter->kind == LW_IMAGE
               ? lw_with_member(object, "image", image_json(argument->value))
               : object;
}

static json_t *arguments_json(const struct capture *capture)
{
    const struct lw_launch *launch = capture->launch;
    json_t *list = json_array();
    for (uint32_t i = 0; i < launch->kernel->parameters.count; i++)
        list = lw_with_item(list,
                            argument_json(capture, &lw_parameters(capture->code, launch->kernel)[i],
                                          &launch->arguments[i]));
    return list;
}

static json_t *device_json(const struct lw_settings *settings)
{
    return json_pack("{sI sI sI ss}", "width", (json_int_t)settings->width, "max-group-size",
                     (json_int_t)settings->max_group_size, "local-memory",
                     (json_int_t)settings->local_memory, "hide-extension",
                     settings->hidden_extensions);
}

static void save_all(struct capture *capture, const struct lw_settings *settings,
                     const struct lw_captured_program *program)
{
    const struct lw_launch *launch = capture->launch;
    json_t *built_from = save_program(capture, program), *memory = save_memory(capture);
    json_t *manifest = json_pack(
        "{si so so so so so so so so so}", "format", LW_CAPTURE_FORMAT, "program", built_from,
        "kernel", lw_text_json(lw_string(capture->code, launch->kernel->name)), "global",
        lw_sizes_json(launch->global_size, launch->dimensions), "local",
        lw_sizes_json(launch->local_size, launch->dimensions), "offset",
        lw_sizes_json(launch->offset, launch->dimensions), "device", device_json(settings),
        "arguments", arguments_json(capture), "memory", memory, "variables",
        save_variables(capture));
    char *text = json_dumps(manifest, JSON_INDENT(2));
    size_t length = text ? strlen(text) : 0;
    if (text)
        text[length] = '\n';
    json_decref(save(capture, json_string(LW_CAPTURE_MANIFEST), text, length + 1));
    free(text);
    json_decref(manifest);
}

bool lw_capture(const struct lw_settings *settings, const struct lw_launch *launch,
                const struct lw_captured_program *program)
{
    const char *path = settings->capture;
    size_t most_blocks = launch->shared_count + launch->kernel->parameters.count + 1;
    struct capture capture = {launch, lw_program_code(launch->program), path,
                              .blocks = calloc(most_blocks, sizeof *capture.blocks)};
    bool had_folder = mkdir(path, 0777) != 0;
    int lock = had_folder && errno != EEXIST ? -1 : open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    capture.error = lock < 0 ? errno : 0;
    flock(lock, LOCK_EX); /* against the program's other processes */
    if (!capture.error && !lw_is_vacant(path)) {
        capture.error = ENOTEMPTY;
    } else if (!capture.error) {
        if (capture.blocks)
            save_all(&capture, settings, program);
        else
            capture.error = ENOMEM;
        if (capture.error)
            lw_discard_capture(path, had_folder);
    }

    if (capture.error)
        fprintf(stderr, "lanewise: cannot capture the launch in %s: %s\n", path,
                strerror(capture.error));
    if (lock >= 0) {
        flock(lock, LOCK_UN);
        close(lock);
    }
    free(capture.blocks);
    return !capture.error;
}
