// Bytes and conversions: blends two RGBA pictures and brightens the result.
kernel void blend(global const uchar4 *front, global const uchar4 *back, global uchar4 *out,
                  float gain)
{
    size_t i = get_global_id(0);
    float4 over = convert_float4(front[i]), under = convert_float4(back[i]);
    out[i] = convert_uchar4_sat_rte(gain * mix(under, over, over.w / 255));
}
