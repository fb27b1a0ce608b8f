/* From a capture's manifest to the description of its launch. Fields that it does not know are
 * ignored. */
#include "runtime/cli/launch/capture.h"

#include "runtime/cli/launch/manifest.h"
#include "runtime/cli/launch/options.h"
#include "runtime/support/json.h"
#include "runtime/views/capture.h"

#include <stdarg.h>
#include <unistd.h>

enum { MAX_BITCODE_BYTES = 1 << 30 };

void lw_unpack_json(json_t *value, const char *format, ...)
{
    json_error_t error;
    va_list arguments;
    va_start(arguments, format);
    int status = json_vunpack_ex(value, &error, 0, format, arguments);
    va_end(arguments);
    if (status != 0)
        lw_reject("the capture is damaged: %s", error.text);
}

const char *lw_captured_path(const struct lw_capture *capture, const char *name)
{
    if (strchr(name, '/'))
        lw_reject("the capture names a file outside its folder, %s", name);
    return lw_path_beside(capture->path, name);
}

static const char *manifest_in(const char *folder)
{
    bool has_slash = *folder && folder[strlen(folder) - 1] == '/';
    return lw_sprintf("%s%s" LW_CAPTURE_MANIFEST, folder, has_slash ? "" : "/");
}

bool lw_is_capture(const char *path)
{
    return access(manifest_in(path), F_OK) == 0;
}

static const struct lw_capture *read_manifest(const char *folder)
{
    struct lw_capture *capture = lw_new(sizeof *capture);
    json_error_t error;
    capture->path = manifest_in(folder);
    capture->manifest = lw_parse_json(lw_read_text_file(capture->path), &error);
    lw_blame(capture->path);
    if (!capture->manifest)
        lw_reject("the capture is damaged: %s, in line %d", error.text, error.line);

    json_int_t format;
    lw_unpack_json(capture->manifest, "{sI}", "format", &format);
    if (format < 1 || format > LW_CAPTURE_FORMAT)
        lw_reject("the capture has format %lld, and this release reads up to %d", format,
                  LW_CAPTURE_FORMAT);
    return capture;
}

/* A number, a text or a list of numbers, as an option would have it. */
static const char *option_value(json_t *value)
{
    if (json_is_string(value))
        return json_string_value(value);
    if (!json_is_array(value)) {
        json_int_t number;
        lw_unpack_json(value, "I", &number);
        return lw_sprintf("%llu", (unsigned long long)number);
    }
    const char *text = "";
    for (size_t i = 0; i < json_array_size(value) && i <= 3; i++)
        text = lw_sprintf("%s%s%s", text, i ? "," : "", option_value(json_array_get(value, i)));
    return text;
}

static void add_options(lw_strings *words, json_t *object, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        json_t *value;
        lw_unpack_json(object, "{so}", names[i], &value);
        LW_APPEND(*words, lw_sprintf("--%s=%s", names[i], option_value(value)));
    }
}

static struct lw_description describe_launch(const struct lw_capture *capture, const char *options)
{
    static const char *const shape[] = {"kernel", "global", "local", "offset"};
    static const char *const device[] = {"width", "max-group-size", "local-memory",
                                         "hide-extension"};
    lw_strings words = {0};
    add_options(&words, capture->manifest, shape, LW_COUNT(shape));
    add_options(&words, json_object_get(capture->manifest, "device"), device, LW_COUNT(device));

    struct lw_request request = {
        .launch = {.start = {.text = "", .file = capture->path, .line = 1}, .capture = capture}};
    lw_read_options(&request, words, LW_IN_FILE, &request.launch.start);
    /* The driver's default is not the command's. */
    LW_APPEND(request.launch.build_options, lw_sprintf("-cl-std=CL1.2\n%s", options));
    return request.launch;
}

const struct lw_kernel_file *lw_read_capture(const char *folder)
{
    const struct lw_capture *capture = read_manifest(folder);
    const char *source = "", *options = "", *bitcode = NULL;
    lw_unpack_json(capture->manifest, "{s{s?s s?s s?s}}", "program", "source", &source, "options",
                   &options, "bitcode", &bitcode);

    struct lw_kernel_file *file = lw_new(sizeof *file);
    file->path = lw_captured_path(capture, bitcode ? bitcode : source);
    file->is_bitcode = bitcode;
    file->source = bitcode ? lw_read_file(file->path, MAX_BITCODE_BYTES, &file->size)
                           : lw_read_text_file(file->path);
    if (!bitcode)
        file->size = strlen(file->source);
    LW_APPEND(file->launches, describe_launch(capture, options));
    lw_blame(NULL);
    return file;
}
