/* On the socket, a message is its size and then its fields. */
#include "frontend/protocol/message.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

struct header {
    uint64_t tag, size;
};

/* The room that a field takes, with its terminator and padding. */
static size_t extent(size_t size)
{
    return sizeof(struct header) + (size + 8) / 8 * 8;
}

void lw_message_add(struct lw_message *message, enum lw_field_tag tag, const void *data,
                    size_t size)
{
    char *bytes = realloc(message->bytes, message->size + extent(size));
    if (!bytes) {
        message->is_broken = true;
        return;
    }
    struct header *header = (struct header *)(bytes + message->size);
    *header = (struct header){tag, size};
    memset((char *)header + extent(size) - 8, 0, 8);
    memcpy(header + 1, data, size);
    message->bytes = bytes;
    message->size += extent(size);
}

void lw_message_add_text(struct lw_message *message, enum lw_field_tag tag, const char *text)
{
    lw_message_add(message, tag, text, strlen(text));
}

void lw_message_add_number(struct lw_message *message, enum lw_field_tag tag, uint32_t number)
{
    lw_message_add(message, tag, &number, sizeof number);
}

struct lw_field lw_message_find(const struct lw_message *message, enum lw_field_tag tag,
                                size_t skip)
{
    for (size_t at = 0; at < message->size;) {
        const struct header *header = (const struct header *)(message->bytes + at);
        if (header->tag == tag && skip-- == 0)
            return (struct lw_field){(const char *)(header + 1), header->size};
        at += extent(header->size);
    }
    return (struct lw_field){0};
}

const char *lw_message_text(const struct lw_message *message, enum lw_field_tag tag)
{
    const char *text = lw_message_find(message, tag, 0).data;
    return text ? text : "";
}

uint32_t lw_message_number(const struct lw_message *message, enum lw_field_tag tag)
{
    const char *number = lw_message_find(message, tag, 0).data;
    return number ? *(const uint32_t *)number : 0;
}

static bool transfer(int socket, void *data, size_t size, bool sends)
{
    for (size_t done = 0; done < size;) {
        char *rest = (char *)data + done;
        ssize_t count = sends ? send(socket, rest, size - done, MSG_NOSIGNAL)
                              : recv(socket, rest, size - done, 0);
        if (count > 0)
            done += count;
        else if (count == 0 || errno != EINTR)
            return false;
    }
    return true;
}

bool lw_message_send(int socket, const struct lw_message *message)
{
    size_t size = message->size;
    return !message->is_broken && transfer(socket, &size, sizeof size, true) &&
           transfer(socket, message->bytes, size, true);
}

bool lw_message_receive(int socket, struct lw_message *message)
{
    *message = (struct lw_message){0};
    if (transfer(socket, &message->size, sizeof message->size, false) &&
        (message->bytes = malloc(message->size)) &&
        transfer(socket, message->bytes, message->size, false))
        return true;
    lw_message_free(message);
    return false;
}

void lw_message_free(struct lw_message *message)
{
    free(message->bytes);
    *message = (struct lw_message){0};
}
