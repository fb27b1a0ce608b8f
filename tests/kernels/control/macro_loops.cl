// A loop inside a macro has one source location for all of its parts. Its masks must still be those
// of the loop written out: lanes that leave in different rounds do not meet until its end.
//@ options --global 8
//@ arg out = uint[16]
#define BALLOT sub_group_ballot(1).x
#define LEAVE_WHEN(condition) if (condition) { out[lane] = BALLOT; break; }
#define FOR_LOOP for (uint i = 0;; i++) { LEAVE_WHEN(lane / 2 == i) }
#define WHILE_LOOP uint i = 0; while (true) { LEAVE_WHEN(lane / 2 == i++) }
#define DO_LOOP uint i = 0; do { LEAVE_WHEN(lane / 2 == i) } while (++i < 9);
#define NESTED for (uint i = 0; i < 2; i++) for (uint j = 0; j < 2; j++) LEAVE_WHEN(lane / 2 == 2 * i + j)
#define CONTINUING for (uint i = 0; i < 4; i++) { if (lane / 2 != i) continue; out[lane] = BALLOT; }
#define ONCE do { if (lane < 2) { out[lane] = BALLOT; break; } FOR_LOOP } while (0);

#define KERNEL(name, loop)                    \
    kernel void name(global uint *out)        \
    {                                         \
        uint lane = get_sub_group_local_id(); \
        loop out[8 + lane] = BALLOT;          \
    }

//@ expect out = 0x03 * 2, 0x0c * 2, 0x30 * 2, 0xc0 * 2, 0xff * 8
KERNEL(for_loop, FOR_LOOP)     //@ launch for_loop
KERNEL(while_loop, WHILE_LOOP) //@ launch while_loop
KERNEL(do_loop, DO_LOOP)       //@ launch do_loop
KERNEL(nested, NESTED)         //@ launch nested
KERNEL(continuing, CONTINUING) //@ launch continuing
KERNEL(once, ONCE)             //@ launch once
