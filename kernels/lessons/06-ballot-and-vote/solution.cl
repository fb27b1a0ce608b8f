// Takes numbers modulo 10. A subgroup is to go the fast way only if all of its lanes can.
//
//@ launch --width 8 --global 16 --local 16
//@   arg data = uint[16] = 3, 14, 15, 9, 2, 6, 5, 13,  5, 8, 97, 9, 3, 238, 4, 6
//@   expect data = 3, 4, 5, 9, 2, 6, 5, 3,  5, 8, 7, 9, 3, 8, 4, 6
//@   expect masks at FAST = 0xff
//@   expect masks at FAST in subgroup 1 = none
//@   expect masks at SLOW in subgroup 1 = 0xff
//@   hint sub_group_all(p) has the same value in every lane, so a branch on it cannot diverge.
kernel void last_digit(global uint *data)
{
    uint x = data[get_global_id(0)];
    if (sub_group_all(x < 20))
        x = min(x, x - 10); // FAST
    else
        x %= 10; // SLOW
    data[get_global_id(0)] = x;
}
