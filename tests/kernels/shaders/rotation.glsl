#extension GL_KHR_shader_subgroup_rotate : require

uint from_next_lane(uint value)
{
    return subgroupRotate(value, 1u);
}
