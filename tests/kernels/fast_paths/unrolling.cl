// Loops with a known count are unrolled, and arrays that are then indexed by constants leave memory.
//@ options --no-check all --global 4
//@ arg out = int[4]

//@ launch swapping
//@   expect out = 3, 5, 7, 9
kernel void swapping(global int *out)
{
    int a = get_global_id(0), b = 1;
    for (uchar i = 254; i != 2; i++) {
        int sum = a + b;
        a = b;
        b = sum;
    }
    out[get_global_id(0)] = a;
}

// Lanes that skip the rest of an iteration rejoin for the next.
//@ launch skipping
//@   expect out = 0x0e0d0b07 * 4
kernel void skipping(global int *out)
{
    uint seen = 0;
    for (int i = 0; i < 4; i++) {
        uint mask = 0;
        if (get_sub_group_local_id() != i)
            mask = sub_group_ballot(1).x;
        seen = seen << 8 | sub_group_reduce_max(mask);
    }
    out[get_global_id(0)] = seen;
}

//@ launch triangle
//@   expect out = 4, 8, 12, 16
kernel void triangle(global int *out)
{
    int rows[3];
    for (int i = 0; i < 3; i++) {
        rows[i] = 0;
        for (int j = 0; j <= i; j++)
            rows[i] += j * (get_global_id(0) + 1);
    }
    out[get_global_id(0)] = rows[0] + rows[1] + rows[2];
}

// An element is written by some lanes only, in a loop that stays a loop.
//@ launch bytes
//@   expect out = 403, 247, 347, 447
kernel void bytes(global int *out)
{
    uchar counts[3];
    for (int i = 0; i < 3; i++)
        counts[i] = 100 * i + 1;
    for (int turn = 0; turn < get_global_id(0); turn++)
        counts[2] += 100;
    counts[0] += 100;
    out[get_global_id(0)] = counts[0] + counts[1] + counts[2];
}

//@ launch one_too_many
//@   expect out = 3
kernel void one_too_many(global int *out)
{
    int few[3], sum = 0;
    for (int i = 0; i <= 3; i++)
        few[i] = i; //@ expect out-of-bounds "write at offset 12 of 'few'"
    for (int i = 0; i < 3; i++)
        sum += few[i];
    out[get_global_id(0)] = sum;
}

// The array's address goes through memory, and comes back with its origin lost.
//@ launch escaping
//@   arg note = long[4]
//@   expect out = 8
kernel void escaping(global int *out, global long *note)
{
    int pair[2];
    for (int i = 0; i < 2; i++)
        pair[i] = i;
    note[get_global_id(0)] = ~(long)pair;
    *(int *)~note[get_global_id(0)] = 7;
    out[get_global_id(0)] = pair[0] + pair[1];
}
