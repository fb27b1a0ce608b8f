/* Builds JSON that is whole or NULL, so that one test at the end finds any failed allocation. */
#ifndef LW_SUPPORT_JSON_H
#define LW_SUPPORT_JSON_H

#include <jansson.h>

/* Each of these takes both values, and gives NULL if either is, or if memory runs out. */
json_t *lw_with_item(json_t *array, json_t *item);
json_t *lw_with_member(json_t *object, const char *key, json_t *value);
json_t *lw_with_members(json_t *object, json_t *others);

/* Text that is not UTF-8, as a file's name or source may be, has '?' for what is not ASCII. */
json_t *lw_text_json(const char *text);

/* The rest are for use inside an attempt. */

/* The value of a text, which the attempt owns; or NULL, with the reason in `error`. */
json_t *lw_parse_json(const char *text, json_error_t *error);

/* Takes the value, and rejects a null one. A stream that fails is left for its owner to notice. */
void lw_print_json(FILE *out, json_t *value, size_t flags);

#endif
