/* A capture's manifest, which is as little trusted as anything else that a user supplies. */
#ifndef LW_MANIFEST_H
#define LW_MANIFEST_H

#include <jansson.h>
#include <stdint.h>

struct lw_capture {
    const char *path; /* of the manifest */
    json_t *manifest;
};

/* As json_unpack, but rejects what does not fit. */
void lw_unpack_json(json_t *value, const char *format, ...);

/* A file of the capture's own. */
const char *lw_captured_path(const struct lw_capture *capture, const char *name);

#endif
