/* Finds the file that this code was loaded from, before the program can change its directory. */
#include "runtime/core/home.h"

#include <dlfcn.h>
#include <libgen.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>

static const char *home;

__attribute__((constructor)) static void find_home(void)
{
    Dl_info info;
    struct link_map *object;
    if (!dladdr1(&home, &info, (void **)&object, RTLD_DL_LINKMAP))
        return;
    char *path = realpath(*object->l_name ? object->l_name : "/proc/self/exe", NULL);
    home = path ? dirname(path) : NULL;
}

char *lw_home_path(const char *name)
{
    char *path;
    return home && asprintf(&path, "%s/%s", home, name) >= 0 ? path : NULL;
}
