/* One build, from request to reply. */
#ifndef LW_BUILD_H
#define LW_BUILD_H

#include "frontend/protocol/message.h"

/* Returns whether the reply could be sent. */
bool lw_serve_build(const struct lw_message *request, int socket);

#endif
