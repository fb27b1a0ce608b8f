// Loops with more than one way in. Each lane must do its own work, and all must meet afterwards.
//@ options --global 8
//@ arg out = int[8]

//@ launch into_body
//@   expect out = (33, 23) * 4
kernel void into_body(global int *out)
{
    int lane = get_sub_group_local_id(), i = 0, sum = 0;
    if (lane % 2)
        goto middle;
    for (; i < 3; i++) {
        sum += 10;
    middle:
        sum += 1;
    }
    barrier(CLK_GLOBAL_MEM_FENCE); //@ expect masks = 0xff
    out[lane] = sum;
}

//@ launch into_inner
//@   expect out = 2 * 4, 204 * 4
kernel void into_inner(global int *out)
{
    int lane = get_sub_group_local_id(), i = 1, j = 0, sum = 0;
    if (lane < 4)
        goto inner;
    for (i = 0; i < 2; i++) {
        sum += 100;
        for (j = 0; j < 2; j++)
        inner:
            sum += 1;
    }
    out[lane] = sum; //@ expect masks = 0xff
}

//@ launch duff
//@   expect out = 1..8
kernel void duff(global int *out)
{
    int lane = get_sub_group_local_id(), count = lane + 1, rounds = (count + 2) / 3, done = 0;
    switch (count % 3) {
    case 0:
        do {
            done++;
        case 2:
            done++;
        case 1:
            done++;
        } while (--rounds > 0);
    }
    out[lane] = done; //@ expect masks = 0xff
}

//@ launch ping_pong
//@   expect out = 1, 10, 12, 21, 23, 32, 34, 43
kernel void ping_pong(global int *out)
{
    int lane = get_sub_group_local_id(), left = lane | 1, sum = 0;
    if (lane % 2)
        goto pong;
ping:
    sum += 1;
    if (--left == 0)
        goto done;
pong:
    sum += 10;
    if (--left != 0)
        goto ping;
done:
    barrier(CLK_GLOBAL_MEM_FENCE);
    out[lane] = sum;
}
