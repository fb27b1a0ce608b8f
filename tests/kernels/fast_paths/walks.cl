// A lane that walks along a row reads ahead, but never sees what is stale or outside.
//@ options --no-check all --global 4
//@ arg out = long[4]
//@ arg n = 40

//@ launch words
//@   arg in = int[160] = 0..159
//@   expect out = 780, 2380, 3980, 5580
kernel void words(global long *out, global int *in, int n)
{
    for (int i = 0; i < n; i++)
        out[get_global_id(0)] += in[(int)get_global_id(0) * n + i];
}

// Lanes take part in different iterations, and the rows start at odd bytes.
//@ launch taking_turns --arg n=41
//@   arg in = uchar[164] = 0..163
//@   expect out = 420, 1220, 2142, 2860
kernel void taking_turns(global long *out, global uchar *in, int n)
{
    int row = get_global_id(0), sum = 0;
    for (int i = 0; i < n; i++)
        if ((i + row) % 2 == 0)
            sum += in[row * n + i];
    out[row] = sum;
}

//@ launch past_the_end
//@   arg in = long[150] = 1
//@   expect out = 40, 40, 40, 30
kernel void past_the_end(global long *out, global long *in, int n)
{
    int row = get_global_id(0);
    for (int i = 0; i < n; i++)
        out[row] += in[row * n + i]; //@ expect out-of-bounds "read at offset 1200 of 'in'"
}

//@ launch in_place
//@   arg data = int[160] = 1
//@   expect data = (1..40) * 4
kernel void in_place(global int *data, int n)
{
    int row = get_global_id(0);
    for (int i = 1; i < n; i++)
        data[row * n + i] += data[row * n + i - 1];
}
