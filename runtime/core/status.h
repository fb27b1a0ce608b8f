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

#endif
