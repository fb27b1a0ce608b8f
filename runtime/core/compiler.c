/* A pool of resident compilers, at most one for each thread that the device may use. A compiler
 * ends when its socket closes, and so with this process. */
#include "runtime/core/compiler.h"

#include "runtime/core/extensions.h"
#include "runtime/core/home.h"
#include "runtime/core/host_library.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define PROGRAM "lanewise-compiler"

enum { MAX_COMPILERS = 16 };

struct compiler {
    pid_t process; /* 0 if it is not running */
    int socket;
    bool is_busy;
};

static struct compiler compilers[MAX_COMPILERS];
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t freed = PTHREAD_COND_INITIALIZER;

/* A forked child must not talk to its parent's compilers, or keep them alive. */
static void forget_compilers(void)
{
    for (size_t i = 0; i < MAX_COMPILERS; i++) {
        if (compilers[i].process)
            close(compilers[i].socket);
        compilers[i] = (struct compiler){0};
    }
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    freed = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
}

__attribute__((constructor)) static void initialise(void)
{
    pthread_atfork(NULL, NULL, forget_compilers);
}

/* The compiler gets no descriptor of the host's, which would hold its pipes open; none of its
 * signal settings; and a process group of its own, so that a Ctrl-C is the host's to handle. */
static int spawn(pid_t *process, char *path, int socket)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, socket, LW_COMPILER_SOCKET);
    for (int standard = 0; standard < LW_COMPILER_SOCKET; standard++)
        posix_spawn_file_actions_addopen(&actions, standard, "/dev/null", O_RDWR, 0);
    posix_spawn_file_actions_addclosefrom_np(&actions, LW_COMPILER_SOCKET + 1);

    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETPGROUP);

    /* Nor the host's environment, whose library paths may lead to another LLVM. */
    int error =
        posix_spawn(process, path, &actions, &attributes, (char *[]){path, NULL}, (char *[]){NULL});
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* Returns an errno value. */
static int start(struct compiler *compiler)
{
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0)
        return errno;
    char *path = lw_home_path(PROGRAM);
    pid_t process;
    int error = path ? spawn(&process, path, sockets[1]) : ENOENT;
    free(path);
    close(sockets[1]);
    if (error) {
        close(sockets[0]);
        return error;
    }
    compiler->socket = sockets[0];
    compiler->process = process;
    return 0;
}

/* Returns the status of waitpid, or 0 if the host has collected it first. */
static int stop(struct compiler *compiler)
{
    int status = 0;
    pid_t process = compiler->process;
    compiler->process = 0;
    close(compiler->socket);
    while (waitpid(process, &status, 0) < 0 && errno == EINTR)
        ;
    return status;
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
    if (!compilers[0].is_busy && !compilers[0].process)
        start(&compilers[0]);
    pthread_mutex_unlock(&lock);
}

static void describe_death(int status, char *text, size_t size)
{
    int code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    if (code == LW_EXIT_TOO_SLOW)
        snprintf(text, size, "error: the build took more than %d seconds\n", LW_MAX_BUILD_SECONDS);
    else if (code == LW_EXIT_TOO_LARGE)
        snprintf(text, size, "error: the build ran out of memory; its limit is %d GiB\n",
                 LW_MAX_BUILD_GIB);
    else if (WIFSIGNALED(status))
        snprintf(text, size, "error: the compiler died: %s\n", strsignal(WTERMSIG(status)));
    else
        snprintf(text, size, "error: the compiler died\n");
}

static bool exchange(struct compiler *compiler, const struct lw_message *request,
                     struct lw_message *reply, char *complaint, size_t size)
{
    /* One that died while idle is no fault of this build. */
    bool is_sent = compiler->process && lw_message_send(compiler->socket, request);
    if (!is_sent) {
        if (compiler->process)
            stop(compiler);
        int error = start(compiler);
        if (error) {
            snprintf(complaint, size, "error: cannot start " PROGRAM ": %s\n", strerror(error));
            return false;
        }
        is_sent = lw_message_send(compiler->socket, request);
    }
    if (is_sent && lw_message_receive(compiler->socket, reply))
        return true;
    describe_death(stop(compiler), complaint, size);
    return false;
}

/* Replaces a reply whose bytecode calls a host function that is not there. */
static enum lw_build_status link_to_host(const struct lw_settings *settings,
                                         struct lw_message *reply)
{
    const void *code = lw_message_find(reply, LW_FIELD_BYTECODE, 0).data;
    char *complaint;
    if (!code || !*settings->host_library || lw_link_host_functions(settings, code, &complaint))
        return lw_message_number(reply, LW_FIELD_STATUS);
    lw_message_free(reply);
    *reply = (struct lw_message){0};
    lw_message_add_text(reply, LW_FIELD_LOG, complaint ? complaint : "error: out of memory\n");
    free(complaint);
    return LW_BUILD_FAILED;
}

enum lw_build_status lw_build(const struct lw_settings *settings, struct lw_message *request,
                              struct lw_message *reply)
{
    char *directory = realpath(".", NULL), *extensions = lw_extension_names(settings, true);
    char complaint[128] = "error: out of memory\n";
    lw_message_add_text(request, LW_FIELD_DIRECTORY, directory ? directory : "/");
    lw_message_add_number(request, LW_FIELD_HAS_HOST_LIBRARY, *settings->host_library != 0);
    if (extensions)
        lw_message_add_text(request, LW_FIELD_EXTENSIONS, extensions);

    bool is_answered = false;
    if (extensions && !request->is_broken) {
        struct compiler *compiler = acquire(lw_thread_count(settings));
        is_answered = exchange(compiler, request, reply, complaint, sizeof complaint);
        release(compiler);
    }
    free(directory);
    free(extensions);
    lw_message_free(request);
    if (is_answered)
        return link_to_host(settings, reply);
    *reply = (struct lw_message){0};
    lw_message_add_text(reply, LW_FIELD_LOG, complaint);
    return LW_BUILD_FAILED;
}
