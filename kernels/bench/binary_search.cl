// Dependent gathers: where each key belongs in a sorted table.
kernel void binary_search(global const uint *table, global const uint *keys, global uint *places,
                          uint size)
{
    uint key = keys[get_global_id(0)], low = 0, high = size;
    while (low < high) {
        uint middle = (low + high) / 2;
        if (table[middle] < key)
            low = middle + 1;
        else
            high = middle;
    }
    places[get_global_id(0)] = low;
}
