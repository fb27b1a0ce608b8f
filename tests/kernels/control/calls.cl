// Lanes that return early from a function wait for the others at the call.
//@ options --global 8
//@ arg out = uint[8]

uint first_multiple(uint lane)
{
    for (uint i = 1;; i++)
        if (i * 3 > lane)
            return sub_group_ballot(1).x;
}

//@ launch early_returns
//@   expect out = 0xff07 * 3, 0xff38 * 3, 0xffc0 * 2
kernel void early_returns(global uint *out)
{
    uint lane = get_sub_group_local_id(), inside = first_multiple(lane);
    out[lane] = inside | sub_group_ballot(1).x << 8;
}

bool note(global uint *out, uint shift)
{
    out[get_sub_group_local_id()] |= sub_group_ballot(1).x << shift; // NOTE
    return get_sub_group_local_id() % 2;
}

//@ launch short_circuit
//@   expect masks at NOTE = 0x0f, 0xf5
//@   expect out = 0xf50f, 0x000f, 0xf50f, 0x000f, 0xf500 * 4
kernel void short_circuit(global uint *out)
{
    uint lane = get_sub_group_local_id();
    if ((lane < 4 && note(out, 0)) || note(out, 8)) //@ expect masks = 0xff
        out[lane] += 0;                             //@ expect masks = 0xaa
}

// A value that is the same in all lanes of a loop differs between them once they have left it.
//@ launch counter_after_loop
//@   expect out = 0..21 by 3
kernel void counter_after_loop(global uint *out)
{
    uint lane = get_sub_group_local_id(), i = 0, tripled = 0;
    while (i < lane) //@ expect masks = 0xff, 0xfe, 0xfc, 0xf8, 0xf0, 0xe0, 0xc0, 0x80
        tripled = 3 * ++i;
    out[lane] = tripled;
}

//@ launch nested_if_in_loop
kernel void nested_if_in_loop(global uint *out)
{
    uint lane = get_sub_group_local_id();
    for (uint i = 0; i < 2; i++)
        if (lane < 4 + i)  //@ expect masks = 0xff, 0xff
            if (lane % 2)  //@ expect masks = 0x0f, 0x1f
                out[lane]++; //@ expect masks = 0x0a, 0x0a
}
