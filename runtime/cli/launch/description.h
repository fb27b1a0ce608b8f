/* A launch as the user describes it, on the command line or in a kernel file. It is still text:
 * nothing here has been checked against a kernel. */
#ifndef LW_DESCRIPTION_H
#define LW_DESCRIPTION_H

#include "runtime/core/settings.h"
#include "runtime/support/text.h"

/* Something that the user wrote. */
struct lw_phrase {
    const char *text;
    const char *file; /* NULL on the command line */
    unsigned line;
    bool is_on_code; /* it is in a comment at the end of a line of code */
    bool is_shared;  /* by all the launches of its file */
};

typedef LW_LIST(struct lw_phrase) lw_phrases;

/* Its file and line, to start a message with. */
const char *lw_origin(const struct lw_phrase *phrase);

struct lw_extent {
    unsigned dimensions; /* 0 if it is not given */
    uint64_t size[3];
};

struct lw_choice {
    const struct lw_setting *setting;
    const char *text; /* known to be valid */
};

struct lw_description {
    struct lw_phrase start; /* the `launch` line */
    const char *kernel;     /* NULL for the only one */
    struct lw_extent global, groups, local, offset;
    uint64_t vertices;
    lw_strings constants;     /* NAME=VALUE, to specialise */
    lw_strings build_options; /* each in the syntax of clBuildProgram */
    LW_LIST(struct lw_choice) settings;
    lw_phrases arguments, prints, expectations, hints;
    lw_phrases sim_arguments;         /* in order; see oclgrind.h */
    const struct lw_capture *capture; /* has the arguments that are not given, if not NULL */
    bool has_sim_arguments, in_hex;
};

/* `below`, as `above` changes and extends it. Of two arguments with one name, the later counts. */
struct lw_description lw_overlay(const struct lw_description *below,
                                 const struct lw_description *above);

/* The defaults, as the environment and then the description change them. */
struct lw_settings lw_described_settings(const struct lw_description *description);

#endif
