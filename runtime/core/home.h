/* The folder that holds the command, the driver and the compiler. */
#ifndef LW_HOME_H
#define LW_HOME_H

/* The absolute path of a file there, for the caller to free. NULL if it cannot be had. */
char *lw_home_path(const char *name);

#endif
