// C that clang turns into unusual IR.
//@ options --global 4
//@ arg out = int[4]

// A loop in a statement expression, in the condition of another loop.
//@ launch statement_expression
//@   expect out = 4, 3, 3, 3
kernel void statement_expression(global int *out)
{
    int i = get_global_id(0);
    while (({
        int sum = i;
        for (int j = 0; j <= out[i]; j++)
            sum += j;
        sum < 7;
    }))
        out[i]++;
}

//@ launch compound_literal
//@   expect out = 14, 23, 32, 41
kernel void compound_literal(global int *out)
{
    int i = get_global_id(0), *p = (int[]){1, 2, 3, 4};
    out[i] = 10 * p[i] + (int[]){[3] = 1, [0] = 4, 3, 2}[i];
}

struct entry {
    constant char *name;
    short2 range;
    bool is_on;
};
constant struct entry entries[] = {{"zero", (short2)(1, 2), true}, [3] = {"three" + 1, (short2)7}};

//@ launch table_of_pointers
//@   expect out = 125, -1, -1, 111
kernel void table_of_pointers(global int *out)
{
    struct entry entry = entries[get_global_id(0)];
    out[get_global_id(0)] = entry.name ? *entry.name + entry.range.y + entry.is_on : -1;
}

struct large {
    char bytes[3001];
};

//@ launch large_copy
//@   expect out = 5, 6, 7, 8
kernel void large_copy(global int *out)
{
    int i = get_global_id(0);
    struct large a = {{5}}, b;
    a.bytes[3000 - i] = i;
    b = a;
    out[i] = b.bytes[0] + b.bytes[3000 - i] + b.bytes[1000 + i];
}

//@ launch case_ranges
//@   expect out = 1, 2, 2, 3
kernel void case_ranges(global int *out)
{
    switch (get_global_id(0) * 1000) {
    case 0 ... 3:
        out[0] = 1;
        break;
    case 500 ... 2500:
        out[get_global_id(0)] = 2;
        break;
    default:
        out[3] = out[3] ?: 3;
    }
}

//@ launch bools
//@   expect out = 1, 1, 2, 0
kernel void bools(global int *out)
{
    int i = get_global_id(0);
    volatile bool flags[2] = {i & 2, i < 3};
    bool carried = i == 1;
    for (int j = 0; j < i; j++)
        carried = !carried;
    out[i] = i == 3 ? flags[1] : flags[0] + flags[1] + carried;
}

//@ launch never_ends --arg spins=0
//@   expect out = 1
kernel void never_ends(global int *out, int spins)
{
    if (spins)
        for (;;)
            ;
    out[get_global_id(0)] = 1;
}

int no_return(int i)
{
    if (i > 1)
        return i;
}

// In C, falling off the end is harmless if the value is not used.
//@ launch falls_off --build-options -w
//@   expect out = 1
kernel void falls_off(global int *out)
{
    no_return(get_global_id(0));
    out[get_global_id(0)] = 1;
}

//@ launch null_in_each_space
//@   expect out = 15
kernel void null_in_each_space(global int *out)
{
    local int shared, *volatile l = NULL;
    private int own, *volatile p = NULL;
    int *volatile from_local = l, *volatile from_private = p;
    out[get_global_id(0)] = !from_local | !from_private << 1 | (&shared != l) << 2 | (&own != p) << 3;
}

//@ launch overlapping_copy
//@   expect out = 1, 1, 2, 3
kernel void overlapping_copy(global int *out)
{
    int own[4] = {1, 2, 3, 4}, i = get_global_id(0);
    __builtin_memmove(own + 1, own, i * sizeof(int));
    out[i] = own[i];
}
