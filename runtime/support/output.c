/* Content gathers in a spool, a file with no name beside its target, and is then renamed over the
 * target. It is copied in instead when it adds to the target, or when a new file could not take the
 * old one's place. A superseded file is known by its stamp, which any write to it changes. */
#include "runtime/support/output.h"

#include "runtime/support/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define SUPERSEDED_VARIABLE "LANEWISE_SUPERSEDED"

enum { MAX_LINKS = 40, BLOCK_BYTES = 1 << 15 };

struct lw_output {
    FILE *stream;
    int file; /* the spool, or the target itself if `is_direct` */
    bool is_direct;
    enum lw_output_mode mode;
    int error;
    uint64_t size;
    char target[PATH_MAX], folder[PATH_MAX];
};

struct stamp {
    char text[96];
};

static struct stamp stamp_of(const struct stat *file)
{
    struct stamp stamp;
    snprintf(stamp.text, sizeof stamp.text, "(%jx %jx %jx %jx.%lx)", (uintmax_t)file->st_dev,
             (uintmax_t)file->st_ino, (uintmax_t)file->st_size, (uintmax_t)file->st_mtim.tv_sec,
             file->st_mtim.tv_nsec);
    return stamp;
}

static bool is_superseded(const struct stat *file)
{
    const char *stamps = getenv(SUPERSEDED_VARIABLE);
    return stamps && strstr(stamps, stamp_of(file).text);
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* Returns the descriptor, or -1. */
static int standard_stream_to(const struct stat *file)
{
    struct stat stream;
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fstat(descriptor, &stream) == 0 && is_same_file(file, &stream))
            return descriptor;
    return -1;
}

bool lw_is_superseded(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && is_superseded(&file);
}

bool lw_supersede(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode) || standard_stream_to(&file) >= 0)
        return true;
    const char *others = getenv(SUPERSEDED_VARIABLE);
    char *stamps;
    if (asprintf(&stamps, "%s%s", others ? others : "", stamp_of(&file).text) < 0)
        return false;
    bool is_set = setenv(SUPERSEDED_VARIABLE, stamps, true) == 0;
    free(stamps);
    return is_set;
}

/* Returns an errno value. The signal that comes with EPIPE or EFBIG would end the host. */
static int write_all(int file, const char *bytes, size_t size)
{
    sigset_t raised, original;
    sigemptyset(&raised);
    sigaddset(&raised, SIGPIPE);
    sigaddset(&raised, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &raised, &original);
    int error = 0;
    for (size_t done = 0; done < size && !error;) {
        ssize_t count = write(file, bytes + done, size - done);
        if (count >= 0)
            done += count;
        else if (errno != EINTR)
            error = errno;
    }
    if (error == EPIPE || error == EFBIG)
        sigtimedwait(&raised, NULL, &(struct timespec){0});
    pthread_sigmask(SIG_SETMASK, &original, NULL);
    return error;
}

static ssize_t pass_on(void *cookie, const char *bytes, size_t size)
{
    struct lw_output *output = cookie;
    if (!output->error)
        output->error = write_all(output->file, bytes, size);
    output->size += size;
    return (ssize_t)size;
}

/* Follows symbolic links, also one that leads to a file not yet made. */
static bool find_target(struct lw_output *output, const char *path)
{
    char link[PATH_MAX], copy[PATH_MAX];
    int length = snprintf(output->target, PATH_MAX, "%s", path);
    for (int links = 0; links < MAX_LINKS && length < PATH_MAX; links++) {
        snprintf(output->folder, PATH_MAX, "%s", dirname(memcpy(copy, output->target, PATH_MAX)));
        ssize_t size = readlink(output->target, link, sizeof link - 1);
        if (size < 0)
            return errno == EINVAL || errno == ENOENT;
        link[size] = '\0';
        length = *link == '/' ? snprintf(output->target, PATH_MAX, "%s", link)
                              : snprintf(output->target, PATH_MAX, "%s/%s", output->folder, link);
    }
    errno = length < PATH_MAX ? ELOOP : ENAMETOOLONG;
    return false;
}

/* Where the folder allows no file without a name, as on NFS, the spool is in memory. */
static int open_file(struct lw_output *output, const char *path)
{
    struct stat file;
    bool exists = stat(path, &file) == 0;
    int stream = exists ? standard_stream_to(&file) : -1;
    output->is_direct = stream >= 0 || (exists && !S_ISREG(file.st_mode));
    if (stream >= 0)
        return fcntl(stream, F_DUPFD_CLOEXEC, 0);
    if (output->is_direct)
        return open(path, O_WRONLY | O_CLOEXEC);
    if (!find_target(output, path) ||
        faccessat(AT_FDCWD, exists ? output->target : output->folder, W_OK, AT_EACCESS) != 0)
        return -1;
    int spool = open(output->folder, O_TMPFILE | O_RDWR | O_CLOEXEC, 0666);
    return spool >= 0 ? spool : memfd_create("lanewise", MFD_CLOEXEC);
}

struct lw_output *lw_open_output(const char *path, enum lw_output_mode mode)
{
    struct lw_output *output = calloc(1, sizeof *output);
    if (!output)
        return NULL;
    output->mode = mode;
    output->file = lw_lift_descriptor(open_file(output, path));
    if (output->file >= 0)
        output->stream = fopencookie(output, "w", (cookie_io_functions_t){.write = pass_on});
    if (output->stream)
        return output;
    lw_discard_output(output);
    return NULL;
}

FILE *lw_output_stream(const struct lw_output *output)
{
    return output->stream;
}

uint64_t lw_output_size(const struct lw_output *output)
{
    return output->size;
}

int lw_output_error(const struct lw_output *output)
{
    return output->error;
}

void lw_discard_output(struct lw_output *output)
{
    int error = errno;
    output->error = ECANCELED;
    if (output->stream)
        fclose(output->stream);
    if (output->file >= 0)
        close(output->file);
    free(output);
    errno = error;
}

/* These return an errno value. */

static int copy_spool(const struct lw_output *output, int file)
{
    char block[BLOCK_BYTES];
    int error = 0;
    ssize_t count = 0;
    for (off_t at = 0; !error && (count = pread(output->file, block, sizeof block, at)) > 0;
         at += count)
        error = write_all(file, block, count);
    return count < 0 ? errno : error;
}

static int name_spool(const struct lw_output *output, const char *name)
{
    char spool[sizeof "/proc/self/fd/2147483647"];
    snprintf(spool, sizeof spool, "/proc/self/fd/%d", output->file);
    if (linkat(AT_FDCWD, spool, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0)
        return 0;
    int file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        return errno;
    int error = copy_spool(output, file);
    return close(file) != 0 && !error ? errno : error;
}

static int rename_spool(const struct lw_output *output, const struct stat *old)
{
    char name[PATH_MAX + sizeof "/.lanewise-ffffffffffffffff"];
    /* The lock on the old file makes its number ours, even among machines that share the folder. */
    snprintf(name, sizeof name, "%s/.lanewise-%jx", output->folder, (uintmax_t)old->st_ino);
    unlink(name);
    int error = name_spool(output, name);
    if (!error && (chown(name, old->st_uid, old->st_gid) != 0 ||
                   chmod(name, old->st_mode & ALLPERMS) != 0 || rename(name, output->target) != 0))
        error = errno;
    if (error)
        unlink(name);
    return error;
}

/* The content goes after the old first, so that the old is lost only once the new is known to fit.
 */
static int copy_in(const struct lw_output *output, int file, const struct stat *old, bool replaces)
{
    int error = lseek(file, 0, SEEK_END) < 0 ? errno : copy_spool(output, file);
    if (error)
        return ftruncate(file, old->st_size) == 0 ? error : errno;
    if (!replaces || old->st_size == 0)
        return 0;
    return lseek(file, 0, SEEK_SET) < 0 || ftruncate(file, 0) != 0 ? errno
                                                                   : copy_spool(output, file);
}

/* Whoever held the lock before may have put another file in the place of the one that was opened.
 */
static int lock_target(const struct lw_output *output, struct stat *old, bool *is_new)
{
    for (;;) {
        int file = open(output->target, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        *is_new = file >= 0;
        if (!*is_new &&
            (errno != EEXIST || (file = open(output->target, O_WRONLY | O_CLOEXEC)) < 0))
            return -1;
        struct stat named;
        flock(file, LOCK_EX);
        if (fstat(file, old) == 0 && stat(output->target, &named) == 0 && is_same_file(old, &named))
            return file;
        close(file);
    }
}

static int deliver(const struct lw_output *output, int64_t *end)
{
    struct stat old;
    bool is_new;
    int file = lock_target(output, &old, &is_new);
    if (file < 0)
        return errno;
    /* Whoever made an empty file for the output may be holding it open. */
    bool replaces = output->mode == LW_REPLACING || is_superseded(&old) || old.st_size == 0;
    bool is_renamed = replaces && old.st_nlink == 1 && (old.st_size > 0 || is_new);
    int error = is_renamed ? rename_spool(output, &old) : EBUSY;
    if (error && error != ENOSPC && error != EDQUOT && error != EFBIG)
        error = copy_in(output, file, &old, replaces);
    if (error && is_new && old.st_size == 0)
        unlink(output->target);
    *end = (replaces ? 0 : old.st_size) + (int64_t)output->size;
    flock(file, LOCK_UN); /* a forked child may share the descriptor */
    return close(file) != 0 && !error ? errno : error;
}

int64_t lw_commit_output(struct lw_output *output)
{
    fflush(output->stream);
    int error = output->error;
    int64_t end = 0;
    if (!error && !output->is_direct) {
        sigset_t all, original;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &original);
        error = deliver(output, &end);
        pthread_sigmask(SIG_SETMASK, &original, NULL);
    }
    errno = error;
    lw_discard_output(output);
    return error ? -1 : end;
}

int64_t lw_write_file(const char *path, enum lw_output_mode mode, const void *bytes, size_t size)
{
    struct lw_output *output = lw_open_output(path, mode);
    if (!output)
        return -1;
    pass_on(output, bytes, size);
    return lw_commit_output(output);
}
