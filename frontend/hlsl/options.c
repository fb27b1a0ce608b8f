/* Build options: those of the preprocessor, and those of DXC that change what a shader means. */
#include "frontend/hlsl/parser.h"

static const char *const fixed_arguments[] = {
    "-xc",
    "-std=c23", /* the first C with a :: */
    "-undef",
    "-nostdsysteminc",
    "-nobuiltininc",
    "-ferror-limit",
    "20",
    "-D__HLSL_ENABLE_16_BIT=1",
    "-D__hlsl_dx_compiler=1",
    "-D__SHADER_TARGET_MAJOR=6",
    "-D__SHADER_TARGET_MINOR=5",
    "-D__SHADER_STAGE_PIXEL=0",
    "-D__SHADER_STAGE_VERTEX=1",
    "-D__SHADER_STAGE_COMPUTE=5",
    "-D__SHADER_TARGET_STAGE=5",
};

static const char *value_of(lw_parser *parser, lw_words words, uint32_t *index)
{
    if (++*index == words.count)
        lw_shader_fail(parser->shader, "the option '%s' needs a value", words.items[*index - 1]);
    return words.items[*index];
}

static void choose_version(lw_parser *parser, const char *version)
{
    if (!lw_is_among(version, " 2021 202x "))
        lw_shader_fail(parser->shader, "-HV takes 2021 or 202x, not '%s'", version);
    parser->has_c_literals = strcmp(version, "202x") == 0;
}

lw_words lw_read_hlsl_options(lw_parser *parser)
{
    lw_words words = lw_split_words(lw_message_text(parser->shader->request, LW_FIELD_OPTIONS));
    lw_words arguments = {0};
    for (size_t i = 0; i < LW_COUNT(fixed_arguments); i++)
        LW_PUSH(arguments, fixed_arguments[i]);
    for (uint32_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        if (word[0] == '-' && word[1] && strchr("DUI", word[1])) {
            LW_PUSH(arguments, word);
            if (!word[2])
                LW_PUSH(arguments, value_of(parser, words, &i));
        } else if (strcmp(word, "-HV") == 0) {
            choose_version(parser, value_of(parser, words, &i));
        } else if (lw_is_among(word, " -Zpr -Zpc ")) {
            parser->packs_rows = strcmp(word, "-Zpr") == 0;
        } else if (!lw_is_among(
                       word, " -enable-16bit-types -Gis -Od -O0 -O1 -O2 -O3 -Zi -cl-std=CL3.0 ")) {
            lw_shader_fail(parser->shader, "'%s' is not a build option for HLSL", word);
        }
    }
    LW_PUSH(arguments, lw_format("-D__HLSL_VERSION=%d", parser->has_c_literals ? 2029 : 2021));
    return arguments;
}
