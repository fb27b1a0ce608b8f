/* A forked child has only the thread that forked, so a lock that another held would stay held. */
#ifndef LW_FORK_H
#define LW_FORK_H

#include <pthread.h>

/* Defines a mutex that is taken across a fork, so that the child finds what it guards whole. It
 * must be held only briefly, and no lock taken under it. Its handlers are registered early, so that
 * a fork takes it after any lock that it may be taken under. */
#define LW_FORK_SAFE_MUTEX(name)                                     \
    static pthread_mutex_t name = PTHREAD_MUTEX_INITIALIZER;         \
    static void take_##name(void)                                    \
    {                                                                \
        pthread_mutex_lock(&(name));                                 \
    }                                                                \
    static void give_##name(void)                                    \
    {                                                                \
        pthread_mutex_unlock(&(name));                               \
    }                                                                \
    __attribute__((constructor(101))) static void guard_##name(void) \
    {                                                                \
        pthread_atfork(take_##name, give_##name, give_##name);       \
    }

/* Defines a mutex for taking turns, which may be held for long. A forked child finds it free. */
#define LW_TURNSTILE(name)                                      \
    static pthread_mutex_t name = PTHREAD_MUTEX_INITIALIZER;    \
    static void free_##name(void)                               \
    {                                                           \
        (name) = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;    \
    }                                                           \
    __attribute__((constructor)) static void guard_##name(void) \
    {                                                           \
        pthread_atfork(NULL, NULL, free_##name);                \
    }

#endif
