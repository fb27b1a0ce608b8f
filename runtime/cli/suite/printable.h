/* Any bytes, as text that is safe on a terminal, in TAP, in JSON and, with its markup escaped, in
 * XML. It is UTF-8; a control character, or a byte that is not part of a character, is \xNN. */
#ifndef LW_PRINTABLE_H
#define LW_PRINTABLE_H

#include <stddef.h>

/* Tabs and line ends stay, a CRLF becomes one, and colours are dropped. */
const char *lw_printable_text(const char *bytes, size_t size);

const char *lw_printable_name(const char *name);

#endif
