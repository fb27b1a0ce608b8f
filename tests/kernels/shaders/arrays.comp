#version 450
#extension GL_EXT_scalar_block_layout : require
// Large arrays move as values, without touching a buffer's padding, and constant ones are indexed.
//@ arg dense = 0..999
//@ arg Padded = float[4000] = 7
//@ arg picked = 0
//@ expect Padded[3992..3999] = 998, 7, 7, 7, 999, 7, 7, 7
//@ expect picked = 999, 0, 11, 1
//@ arg Tight = 1..24
//@ expect Tight = 13..24, 1..12
layout(binding = 3, scalar) buffer Tight { mat4x3 frames[2]; };
layout(binding = 0) buffer Dense { float dense[1000]; };
layout(binding = 1, std140) buffer Padded { float padded[1000]; };
layout(binding = 2) buffer Picked { vec4 picked; };
const int primes[] = {2, 3, 5, 7, 11};
bool flags[30000], copied[30000];

void main()
{
    float kept[1000] = dense;
    dense[999] = 0;
    padded = kept;
    mat4x3 own[2] = frames;
    frames = mat4x3[](own[1], own[0]);
    flags[int(kept[5])] = true;
    copied = flags;
    picked = vec4(kept[999], dense[999], primes[int(kept[4])], copied[5]);
}
