/* The least Vulkan that dispatches one group over two buffers. It is for a process that runs one
 * shader and exits, so nothing is destroyed. */
#include "tests/spirv/vulkan.h"

#include <err.h>
#include <string.h>
#include <vulkan/vulkan.h>

enum { BUFFERS = 2, BUFFER_BYTES = BUFFER_WORDS * sizeof(uint32_t), MAX_DEVICES = 16 };

#define TYPE(name) .sType = VK_STRUCTURE_TYPE_##name
#define MUST(call) ((call) < 0 ? errx(2, "%s failed", #call) : (void)0)

static VkPhysicalDevice find_lavapipe(void)
{
    VkInstance instance;
    VkApplicationInfo application = {TYPE(APPLICATION_INFO), .apiVersion = VK_API_VERSION_1_2};
    VkInstanceCreateInfo info = {TYPE(INSTANCE_CREATE_INFO), .pApplicationInfo = &application};
    MUST(vkCreateInstance(&info, NULL, &instance));
    VkPhysicalDevice devices[MAX_DEVICES];
    uint32_t count = MAX_DEVICES;
    MUST(vkEnumeratePhysicalDevices(instance, &count, devices));
    for (uint32_t i = 0; i < count; i++) {
        VkPhysicalDeviceSubgroupProperties subgroups = {TYPE(PHYSICAL_DEVICE_SUBGROUP_PROPERTIES)};
        VkPhysicalDeviceProperties2 all = {TYPE(PHYSICAL_DEVICE_PROPERTIES_2), .pNext = &subgroups};
        vkGetPhysicalDeviceProperties2(devices[i], &all);
        if (strstr(all.properties.deviceName, "llvmpipe") &&
            subgroups.subgroupSize == SUBGROUP_WIDTH)
            return devices[i];
    }
    errx(2, "there is no lavapipe with subgroups of %d", SUBGROUP_WIDTH);
}

static VkDevice open_device(void)
{
    VkPhysicalDevice physical = find_lavapipe();
    VkPhysicalDeviceVulkan12Features newer = {TYPE(PHYSICAL_DEVICE_VULKAN_1_2_FEATURES)};
    VkPhysicalDeviceVulkan11Features older = {TYPE(PHYSICAL_DEVICE_VULKAN_1_1_FEATURES),
                                              .pNext = &newer};
    VkPhysicalDeviceFeatures2 features = {TYPE(PHYSICAL_DEVICE_FEATURES_2), .pNext = &older};
    vkGetPhysicalDeviceFeatures2(physical, &features);
    VkDeviceQueueCreateInfo queue = {TYPE(DEVICE_QUEUE_CREATE_INFO), .queueCount = 1,
                                     .pQueuePriorities = &(float){1}};
    VkDeviceCreateInfo info = {TYPE(DEVICE_CREATE_INFO), .pNext = &features,
                               .queueCreateInfoCount = 1, .pQueueCreateInfos = &queue};
    VkDevice device;
    MUST(vkCreateDevice(physical, &info, NULL, &device));
    return device;
}

/* Lavapipe has one type of memory, which the host sees coherently. */
static void *bind_buffer(VkDevice device, VkDescriptorSet set, uint32_t binding)
{
    VkDescriptorBufferInfo view = {.range = VK_WHOLE_SIZE};
    VkBufferCreateInfo info = {TYPE(BUFFER_CREATE_INFO), .size = BUFFER_BYTES,
                               .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
    VkMemoryAllocateInfo allocation = {TYPE(MEMORY_ALLOCATE_INFO), .allocationSize = BUFFER_BYTES};
    VkDeviceMemory memory;
    void *bytes;
    MUST(vkCreateBuffer(device, &info, NULL, &view.buffer));
    MUST(vkAllocateMemory(device, &allocation, NULL, &memory));
    MUST(vkBindBufferMemory(device, view.buffer, memory, 0));
    MUST(vkMapMemory(device, memory, 0, VK_WHOLE_SIZE, 0, &bytes));
    VkWriteDescriptorSet write = {TYPE(WRITE_DESCRIPTOR_SET),
                                  .dstSet = set,
                                  .dstBinding = binding,
                                  .descriptorCount = 1,
                                  .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                                  .pBufferInfo = &view};
    vkUpdateDescriptorSets(device, 1, &write, 0, NULL);
    return memset(bytes, 0, BUFFER_BYTES);
}

static VkDescriptorSet make_set(VkDevice device, VkPipelineLayout *pipeline_layout)
{
    VkDescriptorSetLayoutBinding bindings[BUFFERS];
    for (uint32_t i = 0; i < BUFFERS; i++)
        bindings[i] = (VkDescriptorSetLayoutBinding){i, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1,
                                                     VK_SHADER_STAGE_COMPUTE_BIT, NULL};
    VkDescriptorSetLayout layout;
    VkDescriptorSetLayoutCreateInfo info = {TYPE(DESCRIPTOR_SET_LAYOUT_CREATE_INFO),
                                            .bindingCount = BUFFERS, .pBindings = bindings};
    MUST(vkCreateDescriptorSetLayout(device, &info, NULL, &layout));
    VkPipelineLayoutCreateInfo whole = {TYPE(PIPELINE_LAYOUT_CREATE_INFO), .setLayoutCount = 1,
                                        .pSetLayouts = &layout};
    MUST(vkCreatePipelineLayout(device, &whole, NULL, pipeline_layout));

    VkDescriptorPoolSize size = {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, BUFFERS};
    VkDescriptorPoolCreateInfo pool = {TYPE(DESCRIPTOR_POOL_CREATE_INFO), .maxSets = 1,
                                       .poolSizeCount = 1, .pPoolSizes = &size};
    VkDescriptorSetAllocateInfo allocation = {TYPE(DESCRIPTOR_SET_ALLOCATE_INFO),
                                              .descriptorSetCount = 1, .pSetLayouts = &layout};
    VkDescriptorSet set;
    MUST(vkCreateDescriptorPool(device, &pool, NULL, &allocation.descriptorPool));
    MUST(vkAllocateDescriptorSets(device, &allocation, &set));
    return set;
}

static void dispatch(VkDevice device, VkPipeline pipeline, VkPipelineLayout layout,
                     VkDescriptorSet set)
{
    VkCommandPoolCreateInfo pool = {TYPE(COMMAND_POOL_CREATE_INFO)};
    VkCommandBufferAllocateInfo allocation = {TYPE(COMMAND_BUFFER_ALLOCATE_INFO),
                                              .commandBufferCount = 1};
    VkCommandBufferBeginInfo begin = {TYPE(COMMAND_BUFFER_BEGIN_INFO)};
    VkCommandBuffer commands;
    MUST(vkCreateCommandPool(device, &pool, NULL, &allocation.commandPool));
    MUST(vkAllocateCommandBuffers(device, &allocation, &commands));
    MUST(vkBeginCommandBuffer(commands, &begin));
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, 1, &set, 0, NULL);
    vkCmdDispatch(commands, 1, 1, 1);
    MUST(vkEndCommandBuffer(commands));

    VkQueue queue;
    VkSubmitInfo submission = {TYPE(SUBMIT_INFO), .commandBufferCount = 1,
                               .pCommandBuffers = &commands};
    vkGetDeviceQueue(device, 0, 0, &queue);
    MUST(vkQueueSubmit(queue, 1, &submission, VK_NULL_HANDLE));
    MUST(vkQueueWaitIdle(queue));
}

void run_on_lavapipe(const uint32_t *module, size_t size, const uint32_t input[BUFFER_WORDS],
                     uint32_t output[BUFFER_WORDS])
{
    VkDevice device = open_device();
    VkComputePipelineCreateInfo info = {TYPE(COMPUTE_PIPELINE_CREATE_INFO),
                                        .stage = {TYPE(PIPELINE_SHADER_STAGE_CREATE_INFO),
                                                  .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                                  .pName = "main"}};
    VkDescriptorSet set = make_set(device, &info.layout);
    memcpy(bind_buffer(device, set, 0), input, BUFFER_BYTES);
    const void *results = bind_buffer(device, set, 1);

    VkShaderModuleCreateInfo code = {TYPE(SHADER_MODULE_CREATE_INFO), .codeSize = size,
                                     .pCode = module};
    VkPipeline pipeline;
    MUST(vkCreateShaderModule(device, &code, NULL, &info.stage.module));
    MUST(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
    dispatch(device, pipeline, info.layout, set);
    memcpy(output, results, BUFFER_BYTES);
}
