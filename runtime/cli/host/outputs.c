/* An output is only checked here. Whoever has something for it writes it, in any process. */
#include "runtime/cli/host/outputs.h"

#include "runtime/cli/launch/kernel_file.h"
#include "runtime/cli/support/system.h"
#include "runtime/support/output.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct reservation {
    const char *what, *path;
};

/* A header goes by its name too, as a suite may write its outputs before any test includes it. */
static bool is_source_name(const char *path)
{
    static const char *const endings[] = {".h", ".hpp", ".clh", ".inc", ".glsl", ".hlsli"};
    bool is_source = lw_is_kernel_file_name(path);
    for (size_t i = 0; i < LW_COUNT(endings); i++)
        is_source |= lw_has_ending(path, endings[i]);
    return is_source;
}

static bool is_input(const char *path, lw_strings operands)
{
    bool is_found = is_source_name(path) && access(path, F_OK) == 0;
    for (size_t i = 0; i < operands.count; i++)
        is_found |= lw_is_superseded(operands.items[i]);
    return is_found || lw_is_superseded("/dev/stdin");
}

/* The reader of a pipe would take its closing for the end. */
static bool is_writable(const char *path)
{
    struct stat file;
    if (stat(path, &file) == 0 && S_ISFIFO(file.st_mode))
        return true;
    struct lw_output *output = lw_open_output(path, LW_REPLACING);
    if (output)
        lw_discard_output(output);
    return output;
}

/* A device takes any number of outputs. */
static bool is_one_file(const char *a, const char *b)
{
    struct stat first, second;
    if (stat(a, &first) != 0 || stat(b, &second) != 0)
        return lw_is_same_path(a, b);
    return lw_is_superseded(a) && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

void lw_reserve_output(const char *what, const char *path, lw_strings operands)
{
    static LW_LIST(struct reservation) reserved; /* in the command's attempt */
    if (!is_writable(path) || !lw_supersede(path))
        lw_reject("cannot write to %s: %s", path, strerror(errno));
    if (is_input(path, operands))
        lw_reject("the %s would replace %s", what, path);
    for (size_t i = 0; i < reserved.count; i++)
        if (is_one_file(path, reserved.items[i].path))
            lw_reject("the %s and the %s cannot both be %s", reserved.items[i].what, what, path);
    LW_APPEND(reserved, (struct reservation){what, path});
}

static const char *trace_file(const struct lw_settings *settings)
{
    return strcmp(settings->trace, "-") == 0 ? "" : settings->trace;
}

void lw_reserve_outputs(const struct lw_settings *settings, lw_strings operands)
{
    static const char *const names[] = {"report", "trace", "page"};
    const char *paths[] = {settings->report, trace_file(settings), settings->html};
    for (size_t i = 0; i < LW_COUNT(paths); i++)
        if (*paths[i])
            lw_reserve_output(names[i], paths[i], operands);
    lw_note_input(settings->host_library);
}

static void settle(const char *path)
{
    if (*path && (lw_is_superseded(path) || access(path, F_OK) != 0) &&
        lw_write_file(path, LW_APPENDING, "", 0) < 0)
        lw_reject("cannot write to %s: %s", path, strerror(errno));
}

void lw_settle_outputs(const struct lw_settings *settings)
{
    settle(settings->report);
    settle(trace_file(settings));
}
