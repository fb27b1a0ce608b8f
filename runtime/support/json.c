/* Jansson's calls that end in _new take their value even when they fail. */
#include "runtime/support/json.h"

#include "runtime/support/scope.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

json_t *lw_with_item(json_t *array, json_t *item)
{
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}

json_t *lw_with_member(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) == 0)
        return object;
    json_decref(object);
    return NULL;
}

json_t *lw_with_members(json_t *object, json_t *others)
{
    if (json_object_update_new(object, others) == 0)
        return object;
    json_decref(object);
    return NULL;
}

json_t *lw_text_json(const char *text)
{
    errno = 0;
    json_t *string = json_string(text);
    char *ascii = string || errno == ENOMEM ? NULL : strdup(text);
    if (!ascii)
        return string;
    for (char *c = ascii; *c; c++)
        if (*c & 0x80)
            *c = '?';
    string = json_string(ascii);
    free(ascii);
    return string;
}

static void release(void *value)
{
    json_decref(value);
}

json_t *lw_parse_json(const char *text, json_error_t *error)
{
    json_t *value = json_loads(text, 0, error);
    return value ? lw_defer(release, value) : NULL;
}

void lw_print_json(FILE *out, json_t *value, size_t flags)
{
    int status = json_dumpf(value, out, flags | JSON_ENCODE_ANY);
    json_decref(value);
    if (status != 0 && !ferror(out))
        lw_reject("out of memory");
}
