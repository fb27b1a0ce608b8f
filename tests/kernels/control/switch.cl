//@ options --global 8
//@ arg out = int[8]

// Lanes that fall through join those that start at the next case.
//@ launch fall_through
//@   expect out = (111, 110, 100, 1000) * 2
kernel void fall_through(global int *out)
{
    int lane = get_sub_group_local_id(), sum = 0;
    switch (lane % 4) {
    case 0:
        sum += 1; //@ expect masks = 0x11
    case 1:
        sum += 10; //@ expect masks = 0x33
    case 2:
        sum += 100; //@ expect masks = 0x77
        break;
    default:
        sum += 1000; //@ expect masks = 0x88
    }
    out[lane] = sum; //@ expect masks = 0xff
}

//@ launch default_first
//@   expect out = 0x3f, 0x3f, 0x3f, 0x3f, 0x3f, 0x3f, 0xc0, 0xc0
kernel void default_first(global int *out)
{
    long lane = get_sub_group_local_id();
    switch (lane << 32) {
    default:
        out[lane] = -1; //@ expect masks = 0x3c
    case 0:
    case 1L << 32:
        out[lane] = sub_group_ballot(1).x;
        break;
    case 6L << 32:
    case 7L << 32:
        out[lane] = sub_group_ballot(1).x;
    }
}

// `break` leaves the switch, and `continue` the loop's round.
//@ launch in_loop
//@   expect out = 2, 2, 1, 1, 0, 0, 2, 2
kernel void in_loop(global int *out)
{
    int lane = get_sub_group_local_id();
    for (int i = 0; i < 2; i++) {
        switch ((char)(lane / 2 - i)) {
        case 1:
            if (i == 1)
                return;
        case 2:
            if (lane < 6)
                continue;
        case -1:
            break;
        }
        out[lane] += 1; // COUNT
    }
    out[lane] += 0; // END
    //@ expect masks at COUNT = 0xc3, 0xcf
    //@ expect masks at END = 0xcf
}
