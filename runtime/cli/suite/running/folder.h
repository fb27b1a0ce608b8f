/* A working folder that a command has to itself, and that looks like the real one, its home: the
 * small files and subfolders there are copied, and all else is linked. So are the entries of the
 * folders above. */
#ifndef LW_FOLDER_H
#define LW_FOLDER_H

struct lw_folder;

/* `root` is empty, and takes all that is made. */
struct lw_folder *lw_new_folder(const char *root);

/* Undoes what the last command did, and returns the working folder for the next. `home` is
 * absolute, has no links in it, and outlives the folder. */
const char *lw_ready_folder(struct lw_folder *folder, const char *home);

/* An empty folder for TMPDIR, once the other is ready. */
const char *lw_temporary_folder(const struct lw_folder *folder);

/* Follows no link. */
void lw_remove_tree(const char *path);

#endif
