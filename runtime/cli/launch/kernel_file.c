/* Finds the comments of a source file. One that starts with "//@ " is a directive, and must be a
 * valid one, so that a slip of the pen cannot switch a test off. */
#include "runtime/cli/launch/kernel_file.h"

#include "runtime/cli/launch/capture.h"
#include "runtime/cli/launch/oclgrind.h"
#include "runtime/cli/launch/options.h"
#include "runtime/cli/support/system.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#define NO_BREAK_SPACE "\xc2\xa0" /* which text from a web page may have */

enum { MAX_BINARY_BYTES = 256 << 20 };

enum verb { LAUNCH, OPTIONS, ARG, PRINT, EXPECT, HINT, UNKNOWN };

struct reader {
    struct lw_kernel_file *file;
    lw_phrases directives;
    char *written; /* the end of the directives' text, which is never longer than the source */
    const char *at;
    unsigned line;
    bool has_code; /* on this line, so far */
};

static void advance(struct reader *reader, const char *to)
{
    for (; reader->at < to; reader->at++) {
        if (*reader->at == '\n') {
            reader->line++;
            reader->has_code = false;
        }
    }
}

static void note_label(struct reader *reader, const char *start, const char *end)
{
    const char *name = lw_take_word(&start, "");
    lw_at_end(&start);
    if (*name && start >= end)
        LW_APPEND(reader->file->labels, (struct lw_label){name, reader->line});
}

/* A directive that ends in a comma goes on in the next, unless it is the prose of a hint. */
static void note_directive(struct reader *reader, const char *text)
{
    if (!*text)
        return;
    if (reader->directives.count == 0 || reader->written[-1] != ',' ||
        lw_take(&(const char *){reader->directives.items[reader->directives.count - 1].text},
                "hint"))
        LW_APPEND(reader->directives, (struct lw_phrase){++reader->written, reader->file->path,
                                                         reader->line, reader->has_code, false});
    reader->written = stpcpy(reader->written, text);
}

static enum verb take_verb(const char **text)
{
    static const char *const names[] = {"launch", "options", "arg", "print", "expect", "hint"};
    enum verb verb = LAUNCH;
    while (verb < UNKNOWN && !lw_take(text, names[verb]))
        verb++;
    return verb;
}

/* "//@param" and "//@{" are Doxygen's. */
static bool is_directive(const char *comment)
{
    const char *text = comment + 1;
    return *comment == '@' && (strncmp(text, NO_BREAK_SPACE, 2) == 0 ||
                               isspace((unsigned char)*text) || take_verb(&text) != UNKNOWN);
}

static const char *literal_end(const char *text)
{
    char quote = *text++;
    for (; *text && *text != quote && *text != '\n'; text++)
        text += text[0] == '\\' && text[1];
    return text + (*text == quote);
}

static void read_comments(struct reader *reader)
{
    const char *opening = reader->file->language == LW_SPIRV_TEXT ? ";" : "//";
    for (const char *at, *end; *(at = reader->at); advance(reader, end)) {
        if (strncmp(at, opening, strlen(opening)) == 0) {
            at += strlen(opening);
            end = strchrnul(at, '\n');
            if (is_directive(at))
                note_directive(reader, lw_trimmed(at + 1, end));
            else
                note_label(reader, at, end);
        } else if (strncmp(at, "/*", 2) == 0 && (end = strstr(at + 2, "*/"))) {
            note_label(reader, at + 2, end);
            end += 2;
        } else {
            end = *at == '"' || *at == '\'' ? literal_end(at) : at + 1;
            reader->has_code |= !isspace((unsigned char)*at);
        }
    }
}

static void read_options(struct lw_description *launch, const struct lw_phrase *directive)
{
    struct lw_request request = {.launch = *launch};
    lw_read_options(&request, lw_split_command(directive->text), LW_IN_FILE, directive);
    if (request.operands.count > 1)
        lw_reject_token(request.operands.items[1], "an option");
    *launch = request.launch;
    if (request.operands.count)
        launch->kernel = request.operands.items[0];
}

static void read_directives(struct lw_kernel_file *file, lw_phrases directives)
{
    struct lw_description shared = {0}, *launch = &shared;
    for (size_t i = 0; i < directives.count; i++) {
        struct lw_phrase directive = directives.items[i];
        lw_blame(lw_origin(&directive));
        if (strncmp(directive.text, NO_BREAK_SPACE, 2) == 0)
            lw_reject("a no-break space follows //@; type a plain one");
        enum verb verb = take_verb(&directive.text);
        if (verb == LAUNCH) {
            LW_APPEND(file->launches,
                      lw_overlay(&shared, &(struct lw_description){.start = directive}));
            launch = &file->launches.items[file->launches.count - 1];
        }
        directive.is_shared = launch == &shared;
        if (verb == LAUNCH || verb == OPTIONS)
            read_options(launch, &directive);
        else if (verb == ARG)
            LW_APPEND(launch->arguments, directive);
        else if (verb == PRINT)
            LW_APPEND(launch->prints, directive);
        else if (verb == EXPECT)
            LW_APPEND(launch->expectations, directive);
        else if (verb == HINT)
            LW_APPEND(launch->hints, directive);
        else
            lw_reject_token(directive.text,
                            "launch, options, arg, print, expect or hint after //@");
    }
    if (directives.count && launch == &shared) {
        shared.start = directives.items[0];
        LW_APPEND(file->launches, shared);
    }
    lw_blame(NULL);
}

static const struct ending {
    const char *text;
    enum lw_language language;
} endings[] = {
    {".cl", LW_OPENCL_C},
    {".spv", LW_SPIRV_BINARY},
    {".spvasm", LW_SPIRV_TEXT},
    {".comp", LW_GLSL_COMPUTE},
    {".comp.glsl", LW_GLSL_COMPUTE},
    {".vert", LW_GLSL_VERTEX},
    {".vert.glsl", LW_GLSL_VERTEX},
    {".hlsl", LW_HLSL},
};

static const struct ending *ending_of(const char *name)
{
    for (size_t i = 0; i < LW_COUNT(endings); i++)
        if (lw_has_ending(name, endings[i].text))
            return &endings[i];
    return NULL;
}

/* A binary has no comments to describe a launch. */
bool lw_is_kernel_file_name(const char *name)
{
    return (ending_of(name) && ending_of(name)->language != LW_SPIRV_BINARY) ||
           lw_is_sim_name(name);
}

/* On some file systems every file is executable, so that alone does not say. */
static bool is_program(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) &&
           (lw_has_ending(path, ".py") || lw_has_ending(path, ".sh") ||
            (file.st_mode & S_IXUSR &&
             (!strchr(basename(path), '.') || lw_has_ending(path, ".out"))));
}

static enum lw_language language_of(const char *path)
{
    static const char *const other_stages[] = {".frag",  ".geom",  ".tesc",  ".tese",
                                               ".mesh",  ".task",  ".rgen",  ".rint",
                                               ".rahit", ".rchit", ".rmiss", ".rcall"};
    for (size_t i = 0; i < LW_COUNT(other_stages); i++)
        if (lw_has_ending(path, other_stages[i]))
            lw_reject("%s: only compute (.comp) and vertex (.vert) shaders are supported", path);
    if (is_program(path))
        lw_reject("%s is a program, not a kernel file; " LW_PROGRAM_ADVICE, path);
    if (!ending_of(path) && lw_has_ending(path, ".glsl"))
        lw_reject("%s: the name must give the stage, by ending in .comp or .vert", path);
    return ending_of(path) ? ending_of(path)->language : LW_OPENCL_C;
}

const struct lw_kernel_file *lw_read_kernel_file(const char *path)
{
    if (lw_is_capture(path))
        return lw_read_capture(path);
    struct lw_kernel_file *file = lw_new(sizeof *file);
    file->path = path;
    file->language = language_of(path);
    if (lw_is_sim_name(path)) {
        LW_APPEND(file->launches, lw_read_sim_file(path, &file->path));
        lw_blame(lw_origin(&file->launches.items->start));
        file->source = lw_read_text_file(file->path);
        file->size = strlen(file->source);
        lw_blame(NULL);
        return file;
    }
    if (file->language == LW_SPIRV_BINARY) {
        file->source = lw_read_file(path, MAX_BINARY_BYTES, &file->size);
        return file;
    }
    file->source = lw_read_text_file(path);
    file->size = strlen(file->source);
    struct reader reader = {.file = file, .at = file->source, .line = 1};
    reader.written = lw_new(file->size + 1);
    read_comments(&reader);
    file->line_count = reader.line;
    read_directives(file, reader.directives);
    return file;
}

unsigned lw_need_line(const char **text, const struct lw_kernel_file *file)
{
    if (lw_at_end(text) || isdigit((unsigned char)**text)) {
        uint64_t number = lw_need_count(text, "a line's number or label");
        if (number == 0 || number > file->line_count)
            lw_reject("there is no line %" PRIu64, number);
        return number;
    }
    const char *name = lw_take_word(text, "");
    unsigned line = 0;
    for (size_t i = 0; i < file->labels.count; i++) {
        if (strcmp(file->labels.items[i].name, name) != 0)
            continue;
        if (line)
            lw_reject("lines %u and %u both have the label %s", line, file->labels.items[i].line,
                      name);
        line = file->labels.items[i].line;
    }
    if (!line)
        lw_reject("no line has the label /* %s */", name);
    return line;
}
