/* Host functions by which a kernel file can end or hang the process that runs it. */
#include <signal.h>
#include <unistd.h>

void crash(void)
{
    raise(SIGKILL);
}

void leave(void)
{
    _exit(0);
}

void hang(void)
{
    for (;;)
        pause();
}
