//@ launch --global 1 --arg out=int[1]
int getpid(void);
kernel void foreign(global int *out)
{
    int before = 1;
    int is_real = getpid() > 0;
    *out = before + is_real;
}
