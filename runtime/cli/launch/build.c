/* Asks the compiler process for a file's bytecode. */
#include "runtime/cli/launch/build.h"

#include "runtime/core/compiler.h"

#include <stdlib.h>
#include <string.h>

struct lw_build_cache {
    char *key;
    struct lw_message reply;
};

static void empty_cache(void *object)
{
    struct lw_build_cache *cache = object;
    free(cache->key);
    lw_message_free(&cache->reply);
    *cache = (struct lw_build_cache){0};
}

struct lw_build_cache *lw_new_build_cache(void)
{
    return lw_defer(empty_cache, lw_new(sizeof(struct lw_build_cache)));
}

/* The names that the launch prints or checks. A shader's own variables last only if it is told. */
static lw_strings names_of_interest(const struct lw_description *description)
{
    lw_strings names = {0};
    for (size_t i = 0; i < description->prints.count; i++)
        for (const char *text = description->prints.items[i].text; text; text = strchr(text, ',')) {
            lw_take(&text, ",");
            LW_APPEND(names, lw_take_word(&text, ""));
        }
    for (size_t i = 0; i < description->expectations.count; i++)
        LW_APPEND(names,
                  lw_take_word(&(const char *){description->expectations.items[i].text}, ""));
    return names;
}

static const char *with_lines(const char *text, lw_strings lines)
{
    for (size_t i = 0; i < lines.count; i++)
        text = lw_sprintf("%s\n%s", text, lines.items[i]);
    return text;
}

static void add_texts(struct lw_message *request, enum lw_field_tag tag, lw_strings texts)
{
    for (size_t i = 0; i < texts.count; i++)
        lw_message_add_text(request, tag, texts.items[i]);
}

struct lw_built lw_build_file(struct lw_build_cache *cache, const struct lw_kernel_file *file,
                              const struct lw_description *description,
                              const struct lw_settings *settings, bool marks_lines)
{
    uint32_t flags = lw_bytecode_flags(settings) | (marks_lines ? LW_MARK_LINES : 0);
    const char *options = with_lines("-cl-std=CL3.0", description->build_options);
    lw_strings kept =
        file->language == LW_OPENCL_C ? (lw_strings){0} : names_of_interest(description);
    if (file->language == LW_OPENCL_C && description->constants.count)
        lw_reject("OpenCL C has no specialisation constants; -D defines a macro");

    const char *key = lw_sprintf("%u %s %s", flags, settings->hidden_extensions, options);
    key = with_lines(with_lines(key, description->constants), kept);
    bool is_fresh = !cache->key || strcmp(cache->key, key) != 0;
    if (is_fresh) {
        struct lw_message request = {0};
        lw_message_add_number(&request, LW_FIELD_FLAGS, flags);
        lw_message_add_text(&request, LW_FIELD_OPTIONS, options);
        lw_message_add_text(&request, LW_FIELD_FILE_NAME, file->path);
        lw_message_add(&request, file->is_bitcode ? LW_FIELD_BITCODE : LW_FIELD_SOURCE,
                       file->source, file->size);
        lw_message_add_number(&request, LW_FIELD_LANGUAGE, file->language);
        add_texts(&request, LW_FIELD_CONSTANT, description->constants);
        add_texts(&request, LW_FIELD_KEPT, kept);
        empty_cache(cache);
        lw_build(settings, &request, &cache->reply);
        cache->key = strdup(key);
    }
    struct lw_field code = lw_message_find(&cache->reply, LW_FIELD_BYTECODE, 0);
    return (struct lw_built){(const struct lw_bytecode *)code.data, code.size,
                             lw_message_text(&cache->reply, LW_FIELD_LOG), is_fresh};
}

const struct lw_kernel *lw_need_kernel(const struct lw_bytecode *code, const char *name)
{
    const char *names = "";
    for (uint32_t i = 0; i < code->kernels.count; i++) {
        const struct lw_kernel *kernel = &lw_bytecode_kernels(code)[i];
        if (name ? strcmp(name, lw_string(code, kernel->name)) == 0 : code->kernels.count == 1)
            return kernel;
        names = lw_sprintf("%s%s%s", names, i ? ", " : "", lw_string(code, kernel->name));
    }
    if (!*names)
        lw_reject("the file has no kernel");
    if (name)
        lw_reject("there is no kernel '%s'; the file has %s", name, names);
    lw_reject("choose a kernel with --kernel: %s", names);
}
