// Lanes rejoin at the end of each construct, and never across the iterations of a loop.
RWStructuredBuffer<uint> result : register(u0);
//@ arg u0 = [8]

//@ launch leaving --groups 1
//@   expect u0 = 0x03 * 2, 0x0c * 2, 0x30 * 2, 0xc0 * 2
[numthreads(8, 1, 1)]
void leaving(uint lane : SV_GroupIndex)
{
    [loop] for (uint round = 0;; round++) {
        if (lane / 2 == round) {
            result[lane] = WaveActiveBallot(true).x; //@ expect masks = 0x03, 0x0c, 0x30, 0xc0
            break;
        }
    }
    result[lane] += 0; //@ expect masks = 0xff
}

//@ launch continuing --groups 1
[numthreads(8, 1, 1)]
void continuing(uint lane : SV_GroupIndex)
{
    uint round = 0;
    do {
        if (lane & 1 << round)
            continue;
        result[lane]++; //@ expect masks = 0x55, 0x33
    } while (++round < 2); //@ expect masks = 0xff, 0xff
    while (true) {
        if (round++ >= lane) {
            result[lane]++; //@ expect masks = 0x07, 0x08, 0x10, 0x20, 0x40, 0x80
            return;
        }
    }
}

//@ launch switching --groups 1
//@   expect u0 = 11, 2, 4, 21, 2, 4, 31, 2
uint classify(uint lane)
{
    [branch] if (lane < 2)
        return 10; //@ expect masks = 0x03
    else if (lane < 5)
        return 20; //@ expect masks = 0x1c
    return 30; //@ expect masks = 0xe0
}

[numthreads(8, 1, 1)]
void switching(uint lane : SV_GroupIndex)
{
    uint value = classify(lane);
    switch (lane % 3) {
    default:
        value = 4; //@ expect masks = 0x24
        break;
    case 1:
        value = 1; //@ expect masks = 0x92
    case 0: {
        value++; //@ expect masks = 0xdb
    }
    }
    result[lane] = value; //@ expect masks = 0xff
}

int forgetful(uint lane)
{
    if (lane < 4)
        return 1;
}

//@ launch undefined --groups 1
[numthreads(8, 1, 1)]
void undefined(uint lane : SV_GroupIndex)
{
    result[lane] = forgetful(lane); //@ expect undefined-value
}
