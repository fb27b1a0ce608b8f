/* The home /a/b is mirrored as ROOT/work/a/b. Commands mostly share a home and change little, so
 * the mirror is kept, and only the entries that are no longer as they were made are made again. */
#include "runtime/cli/suite/running/folder.h"

#include "runtime/support/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LARGEST_COPY = 1 << 20,
    MOST_COPIED_BYTES = 64 << 20,
    MOST_INNER_ENTRIES = 1000, /* in all the subfolders that are copied */
};

/* A copy gets the time of its original, so that a write changes it however soon it comes. */
struct entry {
    char name[NAME_MAX + 1]; /* its path from the home */
    enum { LINK, COPY, SUBFOLDER } kind;
    struct stat made; /* zeroed until it is */
    bool is_intact;
};

typedef LW_LIST(struct entry) entries;

struct lw_folder {
    const char *top, *temporary;
    const char *home;      /* of the mirror that is there, or NULL */
    struct entry *entries; /* of the home, by name */
    size_t count;
};

void lw_remove_tree(const char *path)
{
    FTS *walk = fts_open((char *[]){(char *)path, NULL}, FTS_PHYSICAL | FTS_XDEV, NULL);
    for (FTSENT *entry; walk && (entry = fts_read(walk));) {
        if (entry->fts_info == FTS_D)
            chmod(entry->fts_accpath, S_IRWXU);
        else
            remove(entry->fts_accpath);
    }
    if (walk)
        fts_close(walk);
}

static void check(bool is_done, const char *path)
{
    if (!is_done)
        lw_reject("cannot make %s: %s; TMPDIR says where commands work", path, strerror(errno));
}

static void close_listing(void *listing)
{
    closedir(listing);
}

/* A folder that cannot be read has none. */
static lw_strings names_in(const char *path)
{
    lw_strings names = {0};
    DIR *listing = opendir(path);
    if (!listing)
        return names;
    lw_defer(close_listing, listing);
    for (struct dirent *entry; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            LW_APPEND(names, lw_sprintf("%s", entry->d_name));
    return names;
}

static void link_entry(const char *original, const char *path)
{
    check(symlink(original, path) == 0, path);
}

static void copy_entry(const char *original, const char *path)
{
    struct stat file;
    int from = stat(original, &file) == 0 ? open(original, O_RDONLY | O_CLOEXEC) : -1;
    if (from < 0) {
        link_entry(original, path);
        return;
    }
    int to = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, file.st_mode & ACCESSPERMS);
    ssize_t count = to < 0 ? -1 : 1;
    while (count > 0)
        count = sendfile(to, from, NULL, LARGEST_COPY);
    bool is_done = count == 0 && futimens(to, (struct timespec[]){file.st_atim, file.st_mtim}) == 0;
    close(from);
    check(to >= 0 && close(to) == 0 && is_done, path);
}

/* Each folder on the way to the home has links to the rest of its entries, for "../". */
static void mirror_way(const char *top, const char *home)
{
    check(mkdir(top, S_IRWXU) == 0, top);
    for (const char *slash = home; slash[0] && slash[1];) {
        const char *above = lw_sprintf("%.*s/", (int)(slash - home), home);
        slash = strchrnul(slash + 1, '/');
        const char *next = lw_sprintf("%s%.*s", top, (int)(slash - home), home);
        check(mkdir(next, S_IRWXU) == 0, next);
        lw_strings names = names_in(above);
        for (size_t i = 0; i < names.count; i++) {
            const char *path = lw_sprintf("%s%s%s", top, above, names.items[i]);
            if (strcmp(path, next) != 0)
                link_entry(path + strlen(top), path);
        }
    }
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(a, b);
}

/* Adds all that is in a folder of the home, in order, or nothing if it does not fit. */
static bool add_entries(entries *list, const char *home, const char *prefix, size_t most)
{
    lw_strings names = names_in(lw_sprintf("%s/%s", home, prefix));
    bool fits = list->count + names.count <= most;
    for (size_t i = 0; i < names.count; i++)
        fits &= strlen(prefix) + strlen(names.items[i]) <= NAME_MAX;
    if (!fits || names.count == 0)
        return fits;
    for (size_t i = 0; i < names.count; i++) {
        LW_APPEND(*list, (struct entry){.kind = LINK});
        stpcpy(stpcpy(list->items[list->count - 1].name, prefix), names.items[i]);
    }
    qsort(list->items + list->count - names.count, names.count, sizeof *list->items, compare_names);
    return true;
}

/* What is nearest to the home is copied first. A program is linked, as it may look for its
 * libraries beside itself; so is a hidden folder, such as .git. */
static entries survey(const char *home)
{
    entries list = {0};
    add_entries(&list, home, "", SIZE_MAX);
    size_t most = list.count + MOST_INNER_ENTRIES;
    off_t bytes = 0;
    for (size_t i = 0; i < list.count; i++) {
        const char *name = list.items[i].name;
        struct stat file;
        if (lstat(lw_sprintf("%s/%s", home, name), &file) != 0)
            continue;
        if (S_ISREG(file.st_mode) && !(file.st_mode & S_IXUSR) && file.st_size <= LARGEST_COPY &&
            (bytes += file.st_size) <= MOST_COPIED_BYTES)
            list.items[i].kind = COPY;
        else if (S_ISDIR(file.st_mode) && *basename(name) != '.' &&
                 add_entries(&list, home, lw_sprintf("%s/", name), most))
            list.items[i].kind = SUBFOLDER;
    }
    return list;
}

static void move_to(struct lw_folder *folder, const char *home)
{
    lw_remove_tree(folder->top);
    mirror_way(folder->top, home);
    entries list = survey(home);
    free(folder->entries);
    if (!(folder->entries = calloc(list.count + 1, sizeof *folder->entries)))
        lw_reject("out of memory");
    for (folder->count = 0; folder->count < list.count; folder->count++)
        folder->entries[folder->count] = list.items[folder->count];
    qsort(folder->entries, folder->count, sizeof *folder->entries, compare_names);
    folder->home = home;
}

static bool is_as_made(const char *path, const struct stat *made)
{
    struct stat file;
    if (lstat(path, &file) != 0 || file.st_ino != made->st_ino || file.st_mode != made->st_mode)
        return false;
    return S_ISDIR(file.st_mode) ||
           (file.st_size == made->st_size && file.st_mtim.tv_sec == made->st_mtim.tv_sec &&
            file.st_mtim.tv_nsec == made->st_mtim.tv_nsec);
}

/* `prefix` is empty, or a subfolder's name and a slash. */
static void remove_changes(struct lw_folder *folder, const char *mirror, const char *prefix)
{
    lw_strings names = names_in(lw_sprintf("%s/%s", mirror, prefix));
    for (size_t i = 0; i < names.count; i++) {
        const char *path = lw_sprintf("%s/%s%s", mirror, prefix, names.items[i]);
        const char *name = path + strlen(mirror) + 1;
        struct entry *entry =
            bsearch(name, folder->entries, folder->count, sizeof *entry, compare_names);
        if (!entry || !(entry->is_intact = is_as_made(path, &entry->made)))
            lw_remove_tree(path);
        else if (entry->kind == SUBFOLDER)
            remove_changes(folder, mirror, lw_sprintf("%s/", name));
    }
}

/* A subfolder's name sorts before those of its entries. */
static void make_missing(struct lw_folder *folder, const char *mirror)
{
    for (struct entry *entry = folder->entries; entry < folder->entries + folder->count; entry++) {
        if (!entry->is_intact) {
            const char *path = lw_sprintf("%s/%s", mirror, entry->name);
            const char *original = lw_sprintf("%s/%s", folder->home, entry->name);
            if (entry->kind == SUBFOLDER)
                check(mkdir(path, S_IRWXU) == 0, path);
            else
                (entry->kind == COPY ? copy_entry : link_entry)(original, path);
            check(lstat(path, &entry->made) == 0, path);
        }
        entry->is_intact = false;
    }
}

/* A command may have removed the mirror, or put a link to somewhere else in its place. */
static bool is_usable(const char *mirror)
{
    char real[PATH_MAX];
    return realpath(mirror, real) && strcmp(real, mirror) == 0 && chmod(mirror, S_IRWXU) == 0;
}

const char *lw_ready_folder(struct lw_folder *folder, const char *home)
{
    const char *mirror = lw_sprintf("%s%s", folder->top, home[1] ? home : "");
    if (!folder->home || strcmp(folder->home, home) != 0 || !is_usable(mirror))
        move_to(folder, home);
    remove_changes(folder, mirror, "");
    make_missing(folder, mirror);
    lw_remove_tree(folder->temporary);
    check(mkdir(folder->temporary, S_IRWXU) == 0, folder->temporary);
    return mirror;
}

const char *lw_temporary_folder(const struct lw_folder *folder)
{
    return folder->temporary;
}

static void free_entries(void *folder)
{
    free(((struct lw_folder *)folder)->entries);
}

struct lw_folder *lw_new_folder(const char *root)
{
    struct lw_folder *folder = lw_defer(free_entries, lw_new(sizeof *folder));
    folder->top = lw_sprintf("%s/work", root);
    folder->temporary = lw_sprintf("%s/tmp", root);
    return folder;
}
