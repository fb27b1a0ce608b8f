/* Descriptions come in layers: a file's shared lines, one of its launches, the command line. */
#include "runtime/cli/launch/description.h"

const char *lw_origin(const struct lw_phrase *phrase)
{
    return phrase->file ? lw_sprintf("%s:%u", phrase->file, phrase->line) : "lanewise";
}

static void add_layer(struct lw_description *whole, const struct lw_description *layer)
{
    if (layer->start.file)
        whole->start = layer->start;
    if (layer->kernel)
        whole->kernel = layer->kernel;
    if (layer->global.dimensions || layer->groups.dimensions) {
        whole->global = layer->global;
        whole->groups = layer->groups;
    }
    if (layer->local.dimensions)
        whole->local = layer->local;
    if (layer->offset.dimensions)
        whole->offset = layer->offset;
    if (layer->vertices)
        whole->vertices = layer->vertices;
    whole->has_sim_arguments |= layer->has_sim_arguments;
    if (layer->capture)
        whole->capture = layer->capture;
    whole->in_hex |= layer->in_hex;

#define EXTEND(list)                               \
    for (size_t i = 0; i < layer->list.count; i++) \
    LW_APPEND(whole->list, layer->list.items[i])
    EXTEND(build_options);
    EXTEND(constants);
    EXTEND(settings);
    EXTEND(arguments);
    EXTEND(sim_arguments);
    EXTEND(prints);
    EXTEND(expectations);
    EXTEND(hints);
}

struct lw_description lw_overlay(const struct lw_description *below,
                                 const struct lw_description *above)
{
    struct lw_description whole = {0};
    add_layer(&whole, below);
    add_layer(&whole, above);
    return whole;
}

struct lw_settings lw_described_settings(const struct lw_description *description)
{
    struct lw_settings settings;
    struct lw_note *complaint = lw_new_note();
    if (!lw_read_settings(&settings, complaint->out, ""))
        lw_reject_with(complaint);
    for (size_t i = 0; i < description->settings.count; i++) {
        const struct lw_choice *choice = &description->settings.items[i];
        if (!lw_parse_setting(&settings, choice->setting, choice->text))
            lw_reject("give --%s at most %d times", choice->setting->option, LW_MAX_LISTS);
    }
    if (!settings.check)
        settings.check = LW_ALL_KINDS;
    return settings;
}
