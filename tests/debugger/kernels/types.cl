//@ launch --global 4 --width 4 --arg pairs=int[8]=0..7 --arg scale=1.5
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
typedef enum { RED, GREEN = 5, BLUE = -1 } colour;
typedef union { float real; uint bits; } word;
struct point { char tag; float3 place; short grid[2][3]; struct point *next; };
constant int primes[4] = {2, 3, 5, 7};

struct point make(int seed)
{
    struct point made = {'a', (float3)(seed, 0.5f, -2), {{1, 2, 3}, {4, 5, seed}}, 0};
    made.tag += seed;
    return made;
}

kernel void types(global int2 *pairs, float scale)
{
    local int tile[4];
    size_t id = get_local_id(0);
    tile[id] = primes[id];
    colour shade = id == 0 ? RED : id == 1 ? GREEN : id == 2 ? BLUE : (colour)9;
    word w = {.real = scale};
    struct point p = make(id);
    p.next = &p;
    global int2 *mine = pairs + id;
    bool is_odd = id & 1;
    half small = 0.1f;
    long large = -5000000000;
    uchar4 bytes = (uchar4)(255, 1, 2, 3);
    bytes.y = id;
    pairs[id].x = tile[id] + shade + w.bits + p.tag + is_odd + small + large + bytes.y + mine->y;
}
