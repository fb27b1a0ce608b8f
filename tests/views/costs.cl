// Lines whose costs are known, for two subgroups.
//@ launch --global 64
//@   arg data = float[4096]
//@   arg wide = float4[64]
//@   expect no findings
kernel void costs(global const float *data, global float4 *wide)
{
    local float words[2048];
    local float4 vectors[64];
    int id = get_local_id(0);
    float near = data[id];
    float far = data[id * 32];
    words[id * 32] = far;
    words[id * 2 % 32 + id / 32 * 64 + id / 16 % 2 * 32 + 1] = near;
    vectors[id] = wide[id];
    for (int i = 0; i < id % 4 && near == 0; i++)
        far += 1;
    wide[id] = far + vectors[id];
}
