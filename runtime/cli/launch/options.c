/* Reads options by the tables in options.def and settings.def. A value is the next word, or follows
 * the name: --global=64, -DSIZE=8. */
#include "runtime/cli/launch/options.h"

#include <ctype.h>
#include <string.h>

struct option {
    const char *name, *placeholder;
    enum lw_place places;
    enum { FLAG, TEXT, COUNT, SIZE, OFFSET, PHRASE, STRING, MACRO, FOLDER, SETTING } kind;
    size_t offset;
    const char *help;
    const struct lw_setting *setting;
};

typedef LW_LIST(struct option) options;

static bool has_option(options list, const char *name)
{
    for (size_t i = 0; i < list.count; i++)
        if (strcmp(list.items[i].name, name) == 0)
            return true;
    return false;
}

/* A command's own option hides a setting of the same name. */
static options options_of(enum lw_place place)
{
    static const struct option own[] = {
#define LW_OPTION(name, placeholder, places, kind, field, help) \
    {name, placeholder, places, kind, offsetof(struct lw_request, field), help, NULL},
#include "runtime/cli/launch/options.def"
    };
    options list = {0};
    for (size_t i = 0; i < LW_COUNT(own); i++)
        if (own[i].places & place)
            LW_APPEND(list, own[i]);
    for (const struct lw_setting *row = lw_setting_table; row->option; row++) {
        const char *name = lw_sprintf("--%s", row->option);
        /* Running a file must not write to a path that the file names. */
        if ((place != LW_IN_FILE || row->kind != LW_PATH) && !has_option(list, name))
            LW_APPEND(list,
                      (struct option){name, row->placeholder, place, SETTING, 0, row->help, row});
    }
    return list;
}

static uint64_t need_positive(const char **text)
{
    uint64_t count = lw_need_count(text, "a whole number");
    if (count == 0)
        lw_reject("must be at least 1");
    return count;
}

static struct lw_extent read_extent(const char *text, bool is_size)
{
    struct lw_extent extent = {0};
    do {
        if (extent.dimensions == 3)
            lw_reject("there are at most 3 dimensions");
        extent.size[extent.dimensions++] =
            is_size ? need_positive(&text) : lw_need_count(&text, "a whole number");
    } while (lw_take(&text, ","));
    if (!lw_at_end(&text))
        lw_reject_token(text, "a comma, as in 64,64");
    return extent;
}

/* Makes one word of clBuildProgram's options. */
static const char *build_word(const char *option, const char *value)
{
    char *word = lw_new(strlen(option) + 3 * strlen(value) + 1), *out = stpcpy(word, option);
    if (!*value)
        lw_reject("needs a value");
    for (; *value; value++) {
        if (*value == '\'')
            out = stpcpy(out, "\"\""); /* keeps it from starting a quotation */
        if (*value == '"' || isspace((unsigned char)*value))
            *out++ = '\\';
        *out++ = isspace((unsigned char)*value) ? ' ' : *value;
    }
    return word;
}

static void apply(struct lw_request *request, const struct option *option, struct lw_phrase value)
{
    void *field = (char *)request + option->offset;
    switch (option->kind) {
    case FLAG:
        *(bool *)field = true;
        break;
    case TEXT:
        *(const char **)field = value.text;
        break;
    case COUNT:
        *(uint64_t *)field = need_positive(&value.text);
        lw_need_end(&value.text);
        break;
    case SIZE:
    case OFFSET:
        *(struct lw_extent *)field = read_extent(value.text, option->kind == SIZE);
        break;
    case PHRASE:
        LW_APPEND(*(lw_phrases *)field, value);
        break;
    case STRING:
        LW_APPEND(*(lw_strings *)field, value.text);
        break;
    case MACRO:
        LW_APPEND(*(lw_strings *)field, build_word(option->name, value.text));
        break;
    case FOLDER:
        LW_APPEND(*(lw_strings *)field,
                  build_word(option->name, lw_path_beside(value.file, value.text)));
        break;
    case SETTING:
        if (!lw_parse_setting(&(struct lw_settings){0}, option->setting, value.text)) {
            struct lw_note *complaint = lw_new_note();
            lw_explain_setting(complaint->out, option->setting, value.text);
            lw_reject_with(complaint);
        }
        LW_APPEND(request->launch.settings, (struct lw_choice){option->setting, value.text});
        break;
    }
}

/* Sets *value if the word holds one. */
static const struct option *find_option(options list, const char *word, const char **value)
{
    word = strcmp(word, "-h") == 0 ? "--help" : word;
    for (size_t i = 0; i < list.count; i++) {
        size_t length = strlen(list.items[i].name);
        bool is_short = length == 2;
        if (strncmp(word, list.items[i].name, length) != 0 ||
            (!is_short && word[length] && word[length] != '='))
            continue;
        *value = word[length] ? word + length + !is_short : NULL;
        return &list.items[i];
    }
    lw_reject("'%s' is not an option here; --help lists them", word);
}

void lw_read_options(struct lw_request *request, lw_strings words, enum lw_place place,
                     const struct lw_phrase *source)
{
    options list = options_of(place);
    const char *origin = lw_origin(source);
    bool has_ended = false;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        if (has_ended || word[0] != '-' || !word[1]) {
            LW_APPEND(request->operands, word);
            has_ended |= place == LW_IN_EXEC;
            continue;
        }
        if ((has_ended = strcmp(word, "--") == 0))
            continue;

        struct lw_phrase value = *source;
        lw_blame(origin);
        const struct option *option = find_option(list, word, &value.text);
        lw_blame(lw_sprintf("%s: %s", origin, option->name));
        if (!*option->placeholder) {
            if (value.text)
                lw_reject("takes no value");
            value.text = "1";
        } else if (!value.text) {
            if (++i == words.count)
                lw_reject("needs a value, %s", option->placeholder);
            value.text = words.items[i];
        }
        apply(request, option, value);
    }
    lw_blame(origin);
}

void lw_add_option(struct lw_request *request, const char *word)
{
    lw_read_options(request, (lw_strings){&word, 1}, LW_IN_EXEC, &(struct lw_phrase){0});
}

lw_option_notes lw_describe_options(enum lw_place place)
{
    options list = options_of(place);
    lw_option_notes notes = {0};
    for (size_t i = 0; i < list.count; i++) {
        const struct option *option = &list.items[i];
        const char *help = option->help;
        if (option->setting && *option->setting->fallback && *option->placeholder)
            help = lw_sprintf("%s [%s]", help, option->setting->fallback);
        LW_APPEND(notes, (struct lw_option_note){option->name, option->placeholder, help,
                                                 option->setting});
    }
    return notes;
}
