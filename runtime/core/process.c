/* Starts compilers so that neither they nor the host program notice the other. */
#include "runtime/core/process.h"

#include "frontend/protocol/message.h"
#include "runtime/core/home.h"
#include "runtime/support/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* The C library's other name for `clone`, which ThreadSanitizer would take for a fork. */
extern __typeof__(clone) share_memory __asm__("__clone");

static bool is_detaching;

void lw_detach_compilers(void)
{
    is_detaching = true;
}

static bool adopt(struct lw_descriptor *descriptor, int number)
{
    number = lw_lift_descriptor(number);
    struct stat file;
    if (number < 0 || fstat(number, &file) != 0)
        return false;
    *descriptor = (struct lw_descriptor){number, file.st_dev, file.st_ino};
    return true;
}

static bool is_ours(struct lw_descriptor descriptor)
{
    struct stat file;
    return descriptor.number && fstat(descriptor.number, &file) == 0 &&
           file.st_dev == descriptor.device && file.st_ino == descriptor.inode;
}

static void let_go(struct lw_descriptor descriptor)
{
    if (is_ours(descriptor))
        close(descriptor.number);
}

struct birth {
    char *arguments[3];
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    pid_t process;
};

/* The compiler gets no descriptor of the host's, which would hold its pipes open; none of its
 * signal settings; and a process group of its own, so that a Ctrl-C is the host's to handle. */
static int prepare(struct birth *birth, int socket, int last_words)
{
    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_init(&birth->attributes);
    posix_spawnattr_setsigmask(&birth->attributes, &none);
    posix_spawnattr_setsigdefault(&birth->attributes, &all);
    posix_spawnattr_setflags(&birth->attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                                     POSIX_SPAWN_SETPGROUP);
    posix_spawn_file_actions_t *actions = &birth->actions;
    posix_spawn_file_actions_init(actions);
    bool has_failed =
        posix_spawn_file_actions_adddup2(actions, last_words, STDERR_FILENO) ||
        posix_spawn_file_actions_adddup2(actions, socket, LW_COMPILER_SOCKET) ||
        posix_spawn_file_actions_addclosefrom_np(actions, LW_COMPILER_SOCKET + 1) ||
        posix_spawn_file_actions_addopen(actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0) ||
        posix_spawn_file_actions_addopen(actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    return has_failed ? ENOMEM : 0;
}

/* Nor does it get the host's environment, whose library paths may lead to another LLVM. */
static int spawn(void *context)
{
    struct birth *birth = context;
    return posix_spawn(&birth->process, birth->arguments[0], &birth->actions, &birth->attributes,
                       birth->arguments, (char *[]){NULL});
}

/* Spawns from a go-between that ends at once, and leaves the compiler to init. As in vfork, it
 * borrows our memory while we wait. It has no exit signal, so only __WCLONE can collect it.
 * Returns -1 if there can be no such process, as under QEMU. */
static int spawn_orphan(struct birth *birth)
{
    alignas(max_align_t) char stack[32 << 10];
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int status = 0;
    pid_t go_between = share_memory(spawn, stack + sizeof stack, CLONE_VM | CLONE_VFORK, birth);
    if (go_between > 0)
        waitpid(go_between, &status, __WCLONE);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return go_between > 0 ? WEXITSTATUS(status) : -1;
}

/* Its argument is for `ps`, to show whom it serves. */
static int run_compiler(struct lw_process *process, int socket)
{
    char host[sizeof "2147483647"];
    snprintf(host, sizeof host, "%d", getpid());
    struct birth birth = {.arguments = {lw_home_path(LW_COMPILER_NAME), host}};
    if (!birth.arguments[0])
        return ENOMEM;
    int error = prepare(&birth, socket, process->last_words.number);
    if (!error && (!is_detaching || (error = spawn_orphan(&birth)) < 0) && !(error = spawn(&birth)))
        process->child = birth.process;
    posix_spawnattr_destroy(&birth.attributes);
    posix_spawn_file_actions_destroy(&birth.actions);
    free(birth.arguments[0]);
    return error;
}

int lw_start_process(struct lw_process *process)
{
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0)
        return errno;
    sockets[1] = lw_lift_descriptor(sockets[1]);
    bool is_open = adopt(&process->socket, sockets[0]) && sockets[1] >= 0 &&
                   adopt(&process->last_words, memfd_create(LW_COMPILER_NAME, MFD_CLOEXEC)) &&
                   fcntl(process->last_words.number, F_SETFL, O_APPEND) == 0;
    int error = is_open ? run_compiler(process, sockets[1]) : errno;
    close(sockets[1]);
    if (error)
        lw_leave_process(process);
    return error;
}

bool lw_can_reach(const struct lw_process *process)
{
    return is_ours(process->socket) && is_ours(process->last_words);
}

void lw_take_last_words(const struct lw_process *process, char *text, size_t size)
{
    int file = process->last_words.number;
    off_t end = lseek(file, 0, SEEK_END), room = (off_t)size - 1;
    ssize_t length = end > 0 ? pread(file, text, room, end > room ? end - room : 0) : 0;
    if (length > 0 && ftruncate(file, 0) == 0 && text[length - 1] == '\n')
        length--;
    text[length > 0 ? length : 0] = '\0';
}

void lw_leave_process(struct lw_process *process)
{
    let_go(process->socket);
    let_go(process->last_words);
    *process = (struct lw_process){0};
}
