/* What the commands share. A command takes the text after its name, runs inside an attempt, and
 * rejects what it cannot do. */
#ifndef LW_SESSION_H
#define LW_SESSION_H

#include "runtime/core/settings.h"
#include "runtime/debugger/execution/motion.h"
#include "runtime/support/text.h"

enum { LW_MOST_DISPLAYS = 16 };

/* It lasts as long as the process, over any number of launches. */
struct lw_session {
    struct lw_replay *replay;
    bool is_hosted; /* by a program, which goes on afterwards */
    const struct lw_settings *settings;
    uint64_t launches; /* so far */
    enum { LW_STAYING, LW_MOVING_ON, LW_QUITTING } intent;

    uint32_t subgroup, level; /* the selected frame; level 0 is the innermost */
    uint32_t listed_site, next_listed_line;
    struct {
        uint64_t group;
        uint32_t subgroup, site;
    } announced; /* what the user was last told */

    struct lw_breakpoints breakpoints;
    char *displays[LW_MOST_DISPLAYS]; /* what `print` is given at each stop; some may be NULL */
};

typedef void lw_debugger_command(struct lw_session *session, const char *text);

/* table.c. Returns the command that an empty line would repeat, or "". */
const char *lw_obey(struct lw_session *session, const char *line);
const char *lw_command_name(size_t index); /* NULL past the last */

/* running.c */
lw_debugger_command lw_do_run, lw_do_start, lw_do_continue, lw_do_step, lw_do_next, lw_do_until,
    lw_do_finish, lw_do_reverse_continue, lw_do_reverse_step, lw_do_reverse_next,
    lw_do_reverse_finish, lw_do_group, lw_do_quit;
/* Runs a fresh launch to its first line, or to a breakpoint if one is armed. Returns whether the
 * user is to be asked for commands. */
bool lw_enter_launch(struct lw_session *session);

/* stopping.c */
lw_debugger_command lw_do_break, lw_do_tbreak, lw_do_watch, lw_do_delete, lw_do_clear, lw_do_enable,
    lw_do_disable, lw_do_condition, lw_do_ignore, lw_info_breakpoints;
/* Tells of those that have just been hit, and deletes the temporary ones among them. */
void lw_announce_breakpoints(struct lw_session *session);

/* stack.c */
lw_debugger_command lw_do_backtrace, lw_do_frame, lw_do_up, lw_do_down, lw_do_list;
struct lw_frame lw_selected_frame(const struct lw_session *session);
/* Reads [FILE:]LINE or FUNCTION, and returns a site of that file or function. *line is 0 for a
 * function. */
uint32_t lw_need_location(const struct lw_session *session, const char **text, uint32_t *line);
/* The selected subgroup's line, after whatever else has changed since it was last told. */
void lw_announce_place(struct lw_session *session);

/* data.c */
lw_debugger_command lw_do_print, lw_do_whatis, lw_do_ptype, lw_do_display, lw_do_undisplay,
    lw_info_locals, lw_info_args;
void lw_show_displays(struct lw_session *session);

/* lanes.c */
lw_debugger_command lw_do_why, lw_do_subgroup, lw_info_lanes, lw_info_subgroups, lw_info_findings;
const char *lw_name_group(const struct lw_replay *replay);
void lw_announce_split(const struct lw_session *session);
void lw_announce_finding(const struct lw_session *session);

#endif
