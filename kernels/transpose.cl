// Transposes a matrix through a tile in local memory, in two dimensions.
//
//@ launch --global 8,4 --local 4,4
//@   arg in = float[32] = 0..31
//@   arg out = float[32]
//@   arg tile = float[16]
//@   expect out = 0..24 by 8, 1..25 by 8, 2..26 by 8, 3..27 by 8,
//@                4..28 by 8, 5..29 by 8, 6..30 by 8, 7..31 by 8
kernel void transpose(global const float *in, global float *out, local float *tile)
{
    size_t x = get_local_id(0), y = get_local_id(1), side = get_local_size(0);
    size_t left = get_group_id(0) * side, top = get_group_id(1) * side;

    tile[y * side + x] = in[(top + y) * get_global_size(0) + left + x];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[(left + y) * get_global_size(1) + top + x] = tile[x * side + y];
}
