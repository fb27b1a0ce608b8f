/* What a module may ask for. This runs before validation, so that a capability which the validator
 * has never heard of is refused like any other. */
#include "frontend/spirv/binary.h"

#include <string.h>

/* Each with the name that the device must have for a module of the Kernel flavour to use it. */
static const struct {
    SpvCapability capability;
    const char *extension;
} capabilities[] = {
#define NEEDING(name, extension) {SpvCapability##name, #extension}
#define ALWAYS(name) NEEDING(name, )
    ALWAYS(Addresses),
    ALWAYS(AtomicFloat32AddEXT),
    ALWAYS(AtomicFloat32MinMaxEXT),
    ALWAYS(AtomicFloat64AddEXT),
    ALWAYS(AtomicFloat64MinMaxEXT),
    ALWAYS(BitInstructions),
    ALWAYS(ClipDistance),
    ALWAYS(CullDistance),
    ALWAYS(DenormPreserve),
    ALWAYS(DeviceGroup),
    ALWAYS(DotProduct),
    ALWAYS(DotProductInput4x8Bit),
    ALWAYS(DotProductInput4x8BitPacked),
    ALWAYS(DotProductInputAll),
    ALWAYS(DrawParameters),
    ALWAYS(ExpectAssumeKHR),
    NEEDING(Float16, cl_khr_fp16),
    ALWAYS(Float16Buffer),
    NEEDING(Float64, cl_khr_fp64),
    NEEDING(GenericPointer, __opencl_c_generic_address_space),
    NEEDING(GroupNonUniform, cl_khr_subgroups),
    NEEDING(GroupNonUniformArithmetic, cl_khr_subgroup_non_uniform_arithmetic),
    NEEDING(GroupNonUniformBallot, cl_khr_subgroup_ballot),
    NEEDING(GroupNonUniformClustered, cl_khr_subgroup_clustered_reduce),
    ALWAYS(GroupNonUniformQuad),
    NEEDING(GroupNonUniformRotateKHR, cl_khr_subgroup_rotate),
    NEEDING(GroupNonUniformShuffle, cl_khr_subgroup_shuffle),
    NEEDING(GroupNonUniformShuffleRelative, cl_khr_subgroup_shuffle_relative),
    NEEDING(GroupNonUniformVote, cl_khr_subgroup_non_uniform_vote),
    ALWAYS(Groups),
    ALWAYS(Image1D),
    NEEDING(ImageBasic, __opencl_c_images),
    ALWAYS(ImageBuffer),
    NEEDING(ImageReadWrite, __opencl_c_read_write_images),
    ALWAYS(Int16),
    ALWAYS(Int64),
    NEEDING(Int64Atomics, cl_khr_int64_base_atomics),
    ALWAYS(Int8),
    ALWAYS(Kernel),
    ALWAYS(Linkage),
    ALWAYS(LiteralSampler),
    ALWAYS(Matrix),
    ALWAYS(RoundingModeRTE),
    ALWAYS(RuntimeDescriptorArray),
    ALWAYS(Sampled1D),
    ALWAYS(SampledBuffer),
    ALWAYS(Shader),
    ALWAYS(ShaderNonUniform),
    ALWAYS(SignedZeroInfNanPreserve),
    ALWAYS(StorageBuffer16BitAccess),
    ALWAYS(StorageBuffer8BitAccess),
    ALWAYS(StorageBufferArrayDynamicIndexing),
    ALWAYS(StorageBufferArrayNonUniformIndexing),
    ALWAYS(StorageInputOutput16),
    ALWAYS(StoragePushConstant16),
    ALWAYS(StoragePushConstant8),
    ALWAYS(SubgroupBallotKHR),
    ALWAYS(SubgroupDispatch),
    ALWAYS(SubgroupVoteKHR),
    ALWAYS(UniformAndStorageBuffer16BitAccess),
    ALWAYS(UniformAndStorageBuffer8BitAccess),
    ALWAYS(UniformBufferArrayDynamicIndexing),
    ALWAYS(UniformBufferArrayNonUniformIndexing),
    ALWAYS(UniformDecoration),
    ALWAYS(VariablePointers),
    ALWAYS(VariablePointersStorageBuffer),
    ALWAYS(Vector16),
    ALWAYS(VulkanMemoryModel),
    ALWAYS(VulkanMemoryModelDeviceScope),
};

static void check_capability(struct lw_shader *shader, uint32_t capability, bool is_kernel)
{
    const char *name = lw_spirv_name("Capability", capability);
    const char *present = lw_format(" %s ", lw_message_text(shader->request, LW_FIELD_EXTENSIONS));
    for (size_t i = 0; i < LW_COUNT(capabilities); i++) {
        const char *extension = capabilities[i].extension;
        if (capabilities[i].capability != capability)
            continue;
        if (is_kernel && *extension && !strstr(present, lw_format(" %s ", extension)))
            lw_shader_fail(shader, "the capability %s needs %s, which the device lacks", name,
                           extension);
        return;
    }
    bool is_of_textures = !is_kernel && (strstr(name, "Image") || strstr(name, "Sampled"));
    lw_shader_fail(shader, "the capability %s is not supported%s", name,
                   is_of_textures ? ": shaders have no textures here" : "");
}

void lw_check_support(struct lw_shader *shader, const struct lw_spirv *module)
{
    const struct lw_op *first = module->ops.items, *end = first + module->ops.count, *other = NULL;
    bool has_entry = false, is_kernel = false;
    for (const struct lw_op *op = first; op < end; op++) {
        uint32_t what = op->count ? op->operands[0] : UINT32_MAX;
        is_kernel |= op->opcode == SpvOpCapability && what == SpvCapabilityKernel;
        if (op->opcode != SpvOpEntryPoint || op->count == 0)
            continue;
        if (what == SpvExecutionModelGLCompute || what == SpvExecutionModelVertex ||
            what == SpvExecutionModelKernel)
            has_entry = true;
        else
            other = op;
    }
    if (other && !has_entry) {
        shader->place = other->place;
        lw_shader_fail(shader, "%s shaders are not supported, only compute and vertex shaders",
                       lw_spirv_name("ExecutionModel", other->operands[0]));
    }
    for (const struct lw_op *op = first; op < end; op++) {
        shader->place = op->place;
        if (op->opcode == SpvOpCapability && op->count > 0)
            check_capability(shader, op->operands[0], is_kernel);
        if (op->opcode == SpvOpMemoryModel && op->count > 0 &&
            op->operands[0] == SpvAddressingModelPhysical32)
            lw_shader_fail(shader, "the module has 32-bit addresses, and the device 64-bit ones");
    }
}
