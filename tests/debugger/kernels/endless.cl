//@ launch --global 1 --arg out=ulong[1]
kernel void endless(global ulong *out)
{
    for (ulong turns = 1; turns != 0; turns++) {
        if (turns == 1)
            printf("under way\n");
        *out = turns;
    }
}
