// Sums the rows of a matrix that has 4 columns, with a lane for each element.
//
//@ launch --width 16 --global 16
//@   arg matrix = int[16] = 1..16
//@   arg sums = int[4]
//@   expect sums = 10, 26, 42, 58
//@   expect masks at SUM = 0xffff
//@   expect masks at STORE = 0x1111
//@   hint A row is a cluster of 4 lanes, so neither the loop nor its branch is needed.
kernel void row_sums(global const int *matrix, global int *sums)
{
    size_t i = get_global_id(0);
    int sum = sub_group_clustered_reduce_add(matrix[i], 4); // SUM
    if (i % 4 == 0)
        sums[i / 4] = sum; // STORE
}
