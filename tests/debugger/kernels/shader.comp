#version 450
//@ launch --groups 1 --width 4 --arg 0:0=uint[8]
layout(local_size_x = 4) in;
layout(binding = 0) buffer Data { uint data[]; };
struct Pair { vec2 v; bool b; };
shared uint tile[4];
uint calls = 0;

uint twice(uint v)
{
    calls++;
    return 2 * v;
}

void main()
{
    uint id = gl_LocalInvocationIndex, sum = 0;
    Pair pair = Pair(vec2(id, 0.5), id > 1);
    mat2 m = mat2(1, 2, 3, id);
    tile[id] = id;
    for (uint i = 0; i < id; i++)
        sum += twice(i);
    for (uint i = 7; i < 8; i++) {
        uint id = 40 + i;
        sum += id;
    }
    data[id] = sum + uint(pair.v.x + m[1][1]);
}
