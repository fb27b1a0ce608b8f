/* Fuzzes what the lanewise command reads, by calling its main function in the folder that seeds.sh
 * has filled. Besides what the sanitizers find, it is a fault to refuse an input without a word. */
#include "runtime/cli/commands/commands.h"
#include "runtime/cli/suite/running/pool.h"
#include "runtime/core/compiler.h"
#include "tests/fuzz/fuzz.h"

#include <zlib.h>

enum { MAX_WORDS = 12, REMEMBERED_BUILDS = 1024 };

int command_main(int count, const char **words);

/* A word of the command that ends in '=' is completed by the input. With `has_subject`, the input's
 * first line is instead the name of a file, whose code stands behind the rest. */
static const struct target {
    const char *name, *file;
    const char *words[MAX_WORDS];
    bool has_subject;
} targets[] = {
    {"comments", NULL, {"run"}, true},
    {"values", NULL, {"run", "values.cl", "--print=a,s,n", "--arg="}, false},
    {"suppressions", NULL, {"run", "faulty.cl", "--suppress="}, false},
    {"sim", "input.sim", {"run", "input.sim"}, false},
    {"capture", "capture/capture.json", {"run", "capture"}, false},
    {"debugger", NULL, {"debug"}, true},
    {"list", "input.txt", {"test", "input.txt", "--known-failures=input.txt", "--tap"}, false},
    {"csv", "input.csv", {"test", "input.csv", "--junit=/dev/null"}, false},
    {"results",
     "input.json",
     {"test", "--merge", "input.json", "other.json", "--junit=/dev/null"},
     false},
};

static const struct target *target;
static const char *subject_source;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names */
enum lw_build_status __real_lw_build(const struct lw_settings *settings, struct lw_message *request,
                                     struct lw_message *reply);

/* Most inputs ask for a build that an earlier one has had. */
enum lw_build_status __wrap_lw_build(const struct lw_settings *settings, struct lw_message *request,
                                     struct lw_message *reply)
{
    static struct build {
        uLong key;
        struct lw_message reply;
    } builds[REMEMBERED_BUILDS];

    struct lw_message asked = {0};
    struct lw_field field;
    for (enum lw_field_tag tag = 0; tag <= LW_FIELD_BITCODE; tag++) {
        for (size_t i = 0; (field = lw_message_find(request, tag, i)).data; i++) {
            if (tag == LW_FIELD_SOURCE && subject_source)
                field = (struct lw_field){subject_source, strlen(subject_source)};
            lw_message_add(&asked, tag, field.data, field.size);
        }
    }
    lw_message_free(request);

    uLong key = crc32_z(0, (const Bytef *)asked.bytes, asked.size);
    struct build *build = &builds[key % REMEMBERED_BUILDS];
    if (build->key != key) {
        lw_message_free(&build->reply);
        __real_lw_build(settings, &asked, &build->reply);
        build->key = key;
    }
    lw_message_free(&asked);
    *reply = build->reply;
    reply->bytes = memcpy(malloc(reply->size), reply->bytes, reply->size);
    return lw_message_number(reply, LW_FIELD_STATUS);
}

/* Its list of outputs lasts for one call of main. */
void __wrap_lw_reserve_output(const char *what, const char *path, lw_strings operands)
{
    (void)what, (void)path, (void)operands;
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* Is linked in place of the real one, so that the commands of a fuzzed list are never run. */
int lw_run_suite(struct lw_suite *suite, const struct lw_request *request,
                 lw_progress_handler *on_progress, void *context)
{
    (void)request;
    for (size_t i = 0; i < suite->tests.count; i++) {
        suite->tests.items[i].result =
            (struct lw_result){.status = i % 2, .reason = "", .output = ""};
        suite->tests.items[i].state = LW_ENDED;
    }
    on_progress(context, NULL, 0);
    return LW_RUN_COMPLETE;
}

/* A new file each time, because emptying an old one makes the file system wait for the disk. */
static void save(const char *path, struct lw_field contents)
{
    remove(path);
    FILE *file = fopen(path, "w");
    if (!file || fwrite(contents.data, 1, contents.size, file) != contents.size || fclose(file))
        fuzz_fault("cannot write", path);
}

/* Returns the file to name on the command line. */
static const char *use_subject(struct lw_field input)
{
    const char *end = memchr(input.data, '\n', input.size);
    if (!end || memchr(input.data, '/', end - input.data))
        lw_reject("no subject");
    const char *name = lw_trimmed(input.data, end), *path = lw_sprintf("subjects/%s", name);
    const char *source = lw_read_text_file(path);
    struct lw_field rest = {end + 1, input.data + input.size - end - 1};
    if (strcmp(target->name, "debugger") == 0) {
        save("script", rest);
        if (!freopen("script", "r", stdin))
            fuzz_fault("cannot read", "script");
        return path;
    }
    subject_source = source;
    save(path = lw_sprintf("subjects/input-%s", name), rest);
    return path;
}

static void run_command(void *context)
{
    struct lw_field input = *(struct lw_field *)context;
    lw_strings words = {0};
    LW_APPEND(words, "lanewise");
    for (const char *const *word = target->words; *word; word++) {
        int length = (*word)[strlen(*word) - 1] == '=' ? (int)input.size : 0;
        LW_APPEND(words, lw_sprintf("%s%.*s", *word, length, input.data));
    }
    LW_APPEND(words, "--global-memory=64K");
    if (target->has_subject)
        LW_APPEND(words, use_subject(input));
    if (target->file)
        save(target->file, input);

    struct lw_note *complaints = lw_new_note();
    FILE *standard = stderr;
    stderr = complaints->out;
    int status = command_main(words.count, words.items);
    stderr = standard;
    fflush(complaints->out);
    fputs(complaints->text, stderr);
    if (status == LW_EXIT_BAD_INPUT && complaints->size == 0)
        fuzz_fault("refused without a word", "");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    target = FUZZ_CHOSEN(targets);
    struct lw_field input = {(const char *)data, size};
    return lw_attempt(run_command, &input, stderr) ? FUZZ_KEEP : FUZZ_DISCARD;
}
