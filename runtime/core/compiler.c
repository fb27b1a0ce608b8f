/* A pool of resident compilers, at most one for each thread that the device may use. Processes are
 * started and stopped under the lock, so that a fork never copies a descriptor that is not listed.
 */
#include "runtime/core/compiler.h"

#include "runtime/core/extensions.h"
#include "runtime/core/host_library.h"
#include "runtime/core/process.h"
#include "runtime/core/status.h"
#include "runtime/support/output.h"
#include "sim/system/fork.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum { MAX_COMPILERS = 16, COMPLAINT_BYTES = 1024 };

struct compiler {
    struct lw_process process;
    bool is_busy;
};

static struct compiler compilers[MAX_COMPILERS];
static pthread_cond_t freed = PTHREAD_COND_INITIALIZER;
LW_FORK_SAFE_MUTEX(lock)

/* A forked child must not talk to its parent's compilers, or keep them alive. */
static void forget_compilers(void)
{
    for (size_t i = 0; i < MAX_COMPILERS; i++) {
        lw_leave_process(&compilers[i].process);
        compilers[i].is_busy = false;
    }
    freed = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
}

__attribute__((constructor)) static void initialise(void)
{
    pthread_atfork(NULL, NULL, forget_compilers);
}

static void stop(struct compiler *compiler)
{
    pid_t child = compiler->process.child;
    pthread_mutex_lock(&lock);
    lw_leave_process(&compiler->process);
    pthread_mutex_unlock(&lock);
    while (child && waitpid(child, NULL, 0) < 0 && errno == EINTR)
        ;
}

/* Returns an errno value. */
static int restart(struct compiler *compiler)
{
    stop(compiler);
    pthread_mutex_lock(&lock);
    int error = lw_start_process(&compiler->process);
    pthread_mutex_unlock(&lock);
    return error;
}

static struct compiler *acquire(unsigned limit)
{
    pthread_mutex_lock(&lock);
    for (;;) {
        for (unsigned i = 0; i < limit && i < MAX_COMPILERS; i++) {
            if (!compilers[i].is_busy) {
                compilers[i].is_busy = true;
                pthread_mutex_unlock(&lock);
                return &compilers[i];
            }
        }
        pthread_cond_wait(&freed, &lock);
    }
}

static void release(struct compiler *compiler)
{
    pthread_mutex_lock(&lock);
    compiler->is_busy = false;
    pthread_cond_broadcast(&freed);
    pthread_mutex_unlock(&lock);
}

void lw_compiler_warm(void)
{
    pthread_mutex_lock(&lock);
    if (!compilers[0].is_busy && !compilers[0].process.socket.number)
        lw_start_process(&compilers[0].process);
    pthread_mutex_unlock(&lock);
}

/* Leaves the complaint as it is if the fault is this process's lack of memory. */
static bool exchange(struct compiler *compiler, const struct lw_message *request,
                     struct lw_message *reply, char *complaint)
{
    const struct lw_process *process = &compiler->process;
    /* One that died while idle is no fault of this build. */
    bool is_sent = lw_can_reach(process) && lw_message_send(process->socket.number, request);
    if (!is_sent) {
        int error = restart(compiler);
        if (error) {
            snprintf(complaint, COMPLAINT_BYTES, "error: cannot start " LW_COMPILER_NAME ": %s\n",
                     strerror(error));
            return false;
        }
        is_sent = lw_message_send(process->socket.number, request);
    }
    errno = 0;
    bool is_answered = is_sent && lw_message_receive(process->socket.number, reply);
    bool has_died = !is_answered && errno != ENOMEM;
    char cause[COMPLAINT_BYTES - 32];
    lw_take_last_words(process, cause, sizeof cause);
    if (has_died)
        snprintf(complaint, COMPLAINT_BYTES, "%s%s\n",
                 strstr(cause, "error: ") ? "" : "error: the compiler died: ",
                 *cause ? cause : "Killed");
    if (!is_answered)
        stop(compiler);
    return is_answered;
}

/* Takes the complaint, which is NULL if memory ran out. */
static enum lw_build_status overrule(struct lw_message *reply, char *complaint)
{
    lw_message_free(reply);
    lw_message_add_text(reply, LW_FIELD_LOG, complaint ? complaint : "error: out of memory\n");
    free(complaint);
    return LW_BUILD_FAILED;
}

/* A build also fails for what the compiler cannot know: that a header is about to be overwritten,
 * or that a host function is not there. */
static enum lw_build_status review(const struct lw_settings *settings, struct lw_message *reply)
{
    char *complaint;
    const char *path;
    for (size_t i = 0; (path = lw_message_find(reply, LW_FIELD_INCLUDED, i).data); i++) {
        if (!lw_is_superseded(path))
            continue;
        lw_note_status(LW_STATUS_NOT_WRITTEN);
        int length =
            asprintf(&complaint, "error: an output would replace %s, which is an input\n", path);
        return overrule(reply, length < 0 ? NULL : complaint);
    }
    const void *code = lw_message_find(reply, LW_FIELD_BYTECODE, 0).data;
    if (code && *settings->host_library && !lw_link_host_functions(settings, code, &complaint))
        return overrule(reply, complaint);
    return lw_message_number(reply, LW_FIELD_STATUS);
}

enum lw_build_status lw_build(const struct lw_settings *settings, struct lw_message *request,
                              struct lw_message *reply)
{
    char *directory = realpath(".", NULL), *extensions = lw_extension_names(settings, true);
    char complaint[COMPLAINT_BYTES] = "error: out of memory\n";
    lw_message_add_text(request, LW_FIELD_DIRECTORY, directory ? directory : "/");
    lw_message_add_number(request, LW_FIELD_HAS_HOST_LIBRARY, *settings->host_library != 0);
    if (extensions)
        lw_message_add_text(request, LW_FIELD_EXTENSIONS, extensions);

    bool is_answered = false;
    if (extensions && !request->is_broken) {
        struct compiler *compiler = acquire(lw_thread_count(settings));
        is_answered = exchange(compiler, request, reply, complaint);
        release(compiler);
    }
    free(directory);
    free(extensions);
    lw_message_free(request);
    if (is_answered)
        return review(settings, reply);
    *reply = (struct lw_message){0};
    lw_message_add_text(reply, LW_FIELD_LOG, complaint);
    return LW_BUILD_FAILED;
}
