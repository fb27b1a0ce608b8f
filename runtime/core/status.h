/* What the driver tells `lanewise exec`, which sets this variable to a file. The driver, in any
 * process of the program, appends a byte there for each thing that the command must know. */
#ifndef LW_CORE_STATUS_H
#define LW_CORE_STATUS_H

#define LW_STATUS_VARIABLE "LANEWISE_STATUS_FILE"
enum lw_status_byte {
    LW_STATUS_LOADED = 'L',
    LW_STATUS_ERROR = 'E',
    LW_STATUS_VIEWED = 'V',      /* or captured */
    LW_STATUS_NOT_WRITTEN = 'N', /* a view, a capture or a line of the report */
};

void lw_note_status(enum lw_status_byte status);

/* A program may keep its standard error to itself, as pytest does. So `lanewise exec` sets this
 * variable to the identity of its own, and shows at the end what is in the file whose name is the
 * status file's with this ending. */
#define LW_CONSOLE_VARIABLE "LANEWISE_CONSOLE"
#define LW_UNSEEN_ENDING ".unseen"

struct lw_stream_identity {
    char text[2 * sizeof "0123456789abcdef"];
};
struct lw_stream_identity lw_identify_standard_error(void);

/* An output that adds to that file; or NULL, if our standard error is that of `lanewise exec`, or
 * there is no such command. */
struct lw_output *lw_open_unseen(void);

#endif
