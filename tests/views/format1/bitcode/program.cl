#include "scale.h"
struct node { global struct node *next; int value; };
global int calls, *counter = &calls;
kernel void link(global struct node *first, global struct node *second)
{
    *first = (struct node){second, 100};
    *second = (struct node){first, 200};
}
kernel void mix(global int *whole, global int *half_of_it, global int *none, int3 round,
                local int *spare, global struct node *list, image2d_t image, sampler_t how)
{
    int id = get_local_id(0);
    spare[id] = read_imagei(image, how, (int2)(id, 1)).x * SCALE + !none;
    half_of_it[id] += spare[id] + list->next->value + get_global_offset(0);
    whole[id] = whole[32 + id] + *counter * 1000 + sub_group_broadcast(round.z, 0);
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (id == 0)
        calls++;
}
