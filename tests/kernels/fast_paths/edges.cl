// Each quick way to memory leaves an access that strays to the lanes' own checks.
//@ options --no-check all --global 128 --local 128
//@ arg out = int[128]

//@ launch guarded_line --arg n=100
//@   arg in = int[100] = 1..100
//@   expect out = 4..100, 0 * 31
kernel void guarded_line(global int *out, global int *in, int n)
{
    int i = get_global_id(0);
    if (i + 3 <= n)
        out[i] = in[i + 3]; //@ expect out-of-bounds "read at offset 400 of 'in'"
}

//@ launch few_lanes
//@   arg data = int[8] = 1..8
//@   expect data = 11, 2, 3, 14, 5, 6, 17, 8
kernel void few_lanes(global int *out, global int *data)
{
    int i = get_global_id(0);
    if (i % 40 == 0) {
        int old = data[i / 40 * 3]; //@ expect out-of-bounds "read at offset 36 of 'data'"
        data[i / 40 * 3] = old + 10; //@ expect out-of-bounds "write at offset 36 of 'data'"
    }
}

//@ launch few_private_lanes --arg n=20
//@   expect out = 7, 0 * 39, 47, 0 * 39, 87, 0 * 47
kernel void few_private_lanes(global int *out, int n)
{
    int i = get_global_id(0);
    short own[40];
    for (int k = 0; k < n; k++)
        own[k] = 7;
    if (i % 40 == 0) {
        own[i / 3] += i; //@ expect out-of-bounds "at offset 80 of 'own'"
        out[i] = i < 80 ? own[i / 3] : i < 120 ? own[i / 3] + 7 : 0;
    }
}

// A byte may be up to 255, whatever the size of the table.
//@ launch table
//@   arg keys = uchar[128] = 0..127
//@   arg values = int[128] = 1..128
//@   expect out = 1..128
//@ launch table
//@   arg keys = uchar[128] = 128..255
//@   arg values = int[256] = 0..255
//@   expect out = 128..255
kernel void table(global int *out, global uchar *keys, global int *values)
{
    out[get_global_id(0)] = values[keys[get_global_id(0)]];
}

//@ launch short_table
//@   arg keys = uchar[128] = 128..255
//@   arg values = int[255] = 0..254
//@   expect out = 128..254, 0
kernel void short_table(global int *out, global uchar *keys, global int *values)
{
    int key = keys[get_global_id(0)];
    out[get_global_id(0)] = values[key]; //@ expect out-of-bounds "at offset 1020 of 'values'"
}

//@ launch last_vector
//@   arg in = int[1020] = 1
//@   expect out = 2 * 127, 1
kernel void last_vector(global int *out, global int *in)
{
    int8 all = vload8(get_global_id(0), in); //@ expect out-of-bounds "at offset 4080 of 'in'"
    out[get_global_id(0)] = all.s3 + all.s4;
}

//@ launch backwards
//@   expect out = 126..0, 0
kernel void backwards(global int *out)
{
    int i = get_global_id(0);
    out[126 - i] = i; //@ expect out-of-bounds "write at offset -4 of 'out'"
}

//@ launch either_buffer
//@   arg a = int[256] = 1
//@   arg b = int[256] = 2
//@   expect out = (2, 4) * 64
//@   expect a = (7, 1, 1, 1) * 64
//@   expect b = (2, 2, 7, 2) * 64
kernel void either_buffer(global int *out, global int2 *a, global int2 *b)
{
    int i = get_global_id(0);
    global int2 *chosen = i % 2 ? b : a, *own = chosen + i;
    int2 pair = *own;
    out[i] = pair.x + pair.y;
    own->x = 7;
}

//@ launch either_too_short
//@   arg a = int[128] = 1
//@   arg b = int[127] = 2
//@   expect out = (1, 2) * 63, 1, 0
kernel void either_too_short(global int *out, global int *a, global int *b)
{
    int i = get_global_id(0);
    out[i] = (i % 2 ? b : a)[i]; //@ expect out-of-bounds "at offset 508 of 'b'"
}
