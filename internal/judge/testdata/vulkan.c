// Runs compute and graphics jobs on a CPU Vulkan device.
//
//   input    = job...
//   job      = count width height blob(compute or vertex) blob(fragment) blob(push constants)
//              n (id value){n} n resource{n} geometry
//   resource = descriptorType set binding image blob
//   image    = width height shape layers levels isDepth
//   geometry = firstVertex firstInstance instances depthTest n blob(attribute){n}
//   blob     = size byte{size}
//   output   = blob...       the first storage buffer, or the picture
//
// Numbers are 32-bit words. Without a fragment shader, count is of workgroups; with one, of vertices.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <vulkan/vulkan.h>

enum { SETS = 4, MAX = 64, PUSH_BYTES = 128, SECONDS_PER_JOB = 60 };
enum { FLAT, VOLUME, CUBE, FLAT_ARRAY, CUBE_ARRAY };

#define INFO(type, tag, ...) (&(type){.sType = VK_STRUCTURE_TYPE_##tag, __VA_ARGS__})
#define OK(call) do { if ((call) != VK_SUCCESS) die(#call); } while (0)

typedef struct { uint32_t size; void *data; } Blob;
typedef struct { uint32_t width, height, shape, layers, levels, isDepth; } Image;
typedef struct { uint32_t firstVertex, firstInstance, instances, depthTest, attributes; } Geometry;
typedef struct {
  VkBuffer buffer;
  VkImage image;
  VkImageView view;
  VkDeviceMemory memory;
  Blob mapped;
} Resource;

static const VkFormat format = VK_FORMAT_R8G8B8A8_UNORM, depthFormat = VK_FORMAT_D16_UNORM;
static VkPhysicalDevice phys;
static VkDevice dev;
static VkSampler samplers[2];  // the second compares
static VkCommandBuffer cmd;
static Resource resources[3 * MAX + 3];
static uint32_t resourceCount;

static void die(const char *why) {
  fprintf(stderr, "failed: %.80s\n", why);
  exit(1);
}

static uint32_t readWord(void) {
  uint32_t word;
  if (fread(&word, 4, 1, stdin) != 1) die("short input");
  return word;
}

static uint32_t readCount(void) {
  uint32_t n = readWord();
  if (n > MAX) die("too many items");
  return n;
}

static Blob readBlob(void) {
  Blob b = {readWord(), NULL};
  b.data = malloc(b.size + 1);
  if (!b.data || fread(b.data, 1, b.size, stdin) != b.size) die("short input");
  return b;
}

// Opens the CPU device with every feature of Vulkan 1.3 and every extension that it has.
static void openDevice(void) {
  VkInstance instance;
  OK(vkCreateInstance(INFO(VkInstanceCreateInfo, INSTANCE_CREATE_INFO,
      .pApplicationInfo = INFO(VkApplicationInfo, APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3)),
      NULL, &instance));
  VkPhysicalDevice all[MAX];
  uint32_t count = MAX;
  OK(vkEnumeratePhysicalDevices(instance, &count, all));
  for (uint32_t i = 0; i < count; i++) {
    VkPhysicalDeviceProperties p;
    vkGetPhysicalDeviceProperties(all[i], &p);
    if (p.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU) phys = all[i];
  }
  if (!phys) die("no CPU Vulkan device");

  VkPhysicalDeviceFeatures2 *features = INFO(VkPhysicalDeviceFeatures2, PHYSICAL_DEVICE_FEATURES_2,
      .pNext = INFO(VkPhysicalDeviceVulkan11Features, PHYSICAL_DEVICE_VULKAN_1_1_FEATURES,
      .pNext = INFO(VkPhysicalDeviceVulkan12Features, PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
      .pNext = INFO(VkPhysicalDeviceVulkan13Features, PHYSICAL_DEVICE_VULKAN_1_3_FEATURES))));
  vkGetPhysicalDeviceFeatures2(phys, features);
  static VkExtensionProperties extensions[1024];
  static const char *names[1024];
  count = 1024;
  OK(vkEnumerateDeviceExtensionProperties(phys, NULL, &count, extensions));
  for (uint32_t i = 0; i < count; i++) names[i] = extensions[i].extensionName;
  OK(vkCreateDevice(phys, INFO(VkDeviceCreateInfo, DEVICE_CREATE_INFO, .pNext = features,
      .enabledExtensionCount = count, .ppEnabledExtensionNames = names,
      .queueCreateInfoCount = 1, .pQueueCreateInfos = INFO(VkDeviceQueueCreateInfo,
          DEVICE_QUEUE_CREATE_INFO, .queueCount = 1, .pQueuePriorities = &(float){1})), NULL, &dev));

  for (int i = 0; i < 2; i++)
    OK(vkCreateSampler(dev, INFO(VkSamplerCreateInfo, SAMPLER_CREATE_INFO, .maxLod = VK_LOD_CLAMP_NONE,
        .compareEnable = i, .compareOp = VK_COMPARE_OP_LESS_OR_EQUAL), NULL, &samplers[i]));
  VkCommandPool pool;
  OK(vkCreateCommandPool(dev, INFO(VkCommandPoolCreateInfo, COMMAND_POOL_CREATE_INFO,
      .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT), NULL, &pool));
  OK(vkAllocateCommandBuffers(dev, INFO(VkCommandBufferAllocateInfo, COMMAND_BUFFER_ALLOCATE_INFO,
      .commandPool = pool, .commandBufferCount = 1), &cmd));
}

static VkDeviceMemory allocate(VkMemoryRequirements need) {
  const VkFlags want = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  VkPhysicalDeviceMemoryProperties p;
  vkGetPhysicalDeviceMemoryProperties(phys, &p);
  uint32_t type = 0;
  while (!(need.memoryTypeBits >> type & 1) || (p.memoryTypes[type].propertyFlags & want) != want)
    if (++type == p.memoryTypeCount) die("no host-coherent memory");
  VkDeviceMemory memory;
  OK(vkAllocateMemory(dev, INFO(VkMemoryAllocateInfo, MEMORY_ALLOCATE_INFO, .allocationSize = need.size,
      .memoryTypeIndex = type), NULL, &memory));
  return memory;
}

static void barrier(void) {
  vkCmdPipelineBarrier(cmd, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
      VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
      INFO(VkMemoryBarrier, MEMORY_BARRIER, .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
          .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_HOST_READ_BIT), 0, NULL, 0, NULL);
}

static Resource *newBuffer(Blob content) {
  Resource *r = &resources[resourceCount++];
  OK(vkCreateBuffer(dev, INFO(VkBufferCreateInfo, BUFFER_CREATE_INFO, .size = content.size,
      .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT |
          VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT), NULL, &r->buffer));
  VkMemoryRequirements need;
  vkGetBufferMemoryRequirements(dev, r->buffer, &need);
  r->memory = allocate(need);
  OK(vkBindBufferMemory(dev, r->buffer, r->memory, 0));
  r->mapped.size = content.size;
  OK(vkMapMemory(dev, r->memory, 0, VK_WHOLE_SIZE, 0, &r->mapped.data));
  if (content.data) memcpy(r->mapped.data, content.data, content.size);
  return r;
}

static uint32_t shrunk(uint32_t size, uint32_t level) { return size >> level ? size >> level : 1; }

static VkBufferImageCopy allTexels(Image image, uint32_t level) {
  int isVolume = image.shape == VOLUME;
  return (VkBufferImageCopy){
      .imageSubresource = {image.isDepth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT, level, 0, isVolume ? 1 : image.layers},
      .imageExtent = {shrunk(image.width, level), shrunk(image.height, level), isVolume ? shrunk(image.layers, level) : 1}};
}

static Resource *newImage(Image image) {
  static const VkImageViewType views[] = {VK_IMAGE_VIEW_TYPE_2D, VK_IMAGE_VIEW_TYPE_3D, VK_IMAGE_VIEW_TYPE_CUBE,
      VK_IMAGE_VIEW_TYPE_2D_ARRAY, VK_IMAGE_VIEW_TYPE_CUBE_ARRAY};
  VkBufferImageCopy top = allTexels(image, 0);
  VkImageSubresourceRange wholeImage = {top.imageSubresource.aspectMask, 0, image.levels, 0, top.imageSubresource.layerCount};
  VkFormat texels = image.isDepth ? depthFormat : format;
  Resource *r = &resources[resourceCount++];
  OK(vkCreateImage(dev, INFO(VkImageCreateInfo, IMAGE_CREATE_INFO,
      .flags = image.shape == CUBE || image.shape == CUBE_ARRAY ? VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0,
      .imageType = image.shape == VOLUME ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D, .format = texels, .extent = top.imageExtent,
      .mipLevels = image.levels, .arrayLayers = wholeImage.layerCount, .samples = VK_SAMPLE_COUNT_1_BIT,
      .usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT | (image.isDepth
          ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT : VK_IMAGE_USAGE_STORAGE_BIT | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT)),
      NULL, &r->image));
  VkMemoryRequirements need;
  vkGetImageMemoryRequirements(dev, r->image, &need);
  r->memory = allocate(need);
  OK(vkBindImageMemory(dev, r->image, r->memory, 0));
  OK(vkCreateImageView(dev, INFO(VkImageViewCreateInfo, IMAGE_VIEW_CREATE_INFO, .image = r->image,
      .viewType = views[image.shape], .format = texels, .subresourceRange = wholeImage), NULL, &r->view));
  vkCmdPipelineBarrier(cmd, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0,
      0, NULL, 0, NULL, 1, INFO(VkImageMemoryBarrier, IMAGE_MEMORY_BARRIER,
          .newLayout = VK_IMAGE_LAYOUT_GENERAL, .image = r->image, .subresourceRange = wholeImage));
  return r;
}

static VkImageView newTexture(Image image, VkBuffer texels) {
  Resource *r = newImage(image);
  for (uint32_t level = 0, at = 0; level < image.levels; level++) {
    VkBufferImageCopy copy = allTexels(image, level);
    VkExtent3D size = copy.imageExtent;
    copy.bufferOffset = at;
    vkCmdCopyBufferToImage(cmd, texels, r->image, VK_IMAGE_LAYOUT_GENERAL, 1, &copy);
    at += (image.isDepth ? 2 : 4) * size.width * size.height * size.depth * copy.imageSubresource.layerCount;
  }
  return r->view;
}

// Reads the geometry, and binds its attributes.
static Geometry readGeometry(void) {
  Geometry g;
  if (fread(&g, sizeof g, 1, stdin) != 1 || g.attributes > MAX) die("bad geometry");
  for (uint32_t i = 0; i < g.attributes; i++) {
    Blob values = readBlob();
    vkCmdBindVertexBuffers(cmd, i, 1, &newBuffer(values)->buffer, &(VkDeviceSize){0});
    free(values.data);
  }
  return g;
}

// Reads the resources, binds them, and returns the pipeline's layout.
static VkPipelineLayout bindResources(VkPipelineBindPoint point, VkDescriptorPool *pool, Blob *firstStorage) {
  VkDescriptorSetLayoutBinding bindings[SETS][MAX];
  uint32_t counts[SETS] = {0}, setOf[MAX], n = readCount();
  VkDescriptorPoolSize sizes[MAX + 1] = {{VK_DESCRIPTOR_TYPE_SAMPLER, 1}};
  VkDescriptorBufferInfo buffers[MAX];
  VkDescriptorImageInfo images[MAX];
  VkWriteDescriptorSet writes[MAX];
  for (uint32_t i = 0; i < n; i++) {
    VkDescriptorType type = readWord();
    uint32_t set = setOf[i] = readWord(), binding = readWord();
    Image image;
    if (set >= SETS || fread(&image, sizeof image, 1, stdin) != 1) die("bad resource");
    Blob content = readBlob();
    images[i] = (VkDescriptorImageInfo){samplers[image.isDepth], VK_NULL_HANDLE, VK_IMAGE_LAYOUT_GENERAL};
    if (type != VK_DESCRIPTOR_TYPE_SAMPLER) {
      Resource *buffer = newBuffer(content);
      buffers[i] = (VkDescriptorBufferInfo){buffer->buffer, 0, VK_WHOLE_SIZE};
      if (type == VK_DESCRIPTOR_TYPE_STORAGE_BUFFER && !firstStorage->data) *firstStorage = buffer->mapped;
      if (image.width) images[i].imageView = newTexture(image, buffer->buffer);
    }
    free(content.data);
    bindings[set][counts[set]++] = (VkDescriptorSetLayoutBinding){binding, type, 1, VK_SHADER_STAGE_ALL, NULL};
    sizes[i + 1] = (VkDescriptorPoolSize){type, 1};
    writes[i] = *INFO(VkWriteDescriptorSet, WRITE_DESCRIPTOR_SET, .dstBinding = binding, .descriptorCount = 1,
        .descriptorType = type, .pBufferInfo = &buffers[i], .pImageInfo = &images[i]);
  }
  barrier();

  VkDescriptorSetLayout layouts[SETS];
  VkDescriptorSet sets[SETS];
  for (int s = 0; s < SETS; s++)
    OK(vkCreateDescriptorSetLayout(dev, INFO(VkDescriptorSetLayoutCreateInfo, DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
        .bindingCount = counts[s], .pBindings = bindings[s]), NULL, &layouts[s]));
  OK(vkCreateDescriptorPool(dev, INFO(VkDescriptorPoolCreateInfo, DESCRIPTOR_POOL_CREATE_INFO, .maxSets = SETS,
      .poolSizeCount = n + 1, .pPoolSizes = sizes), NULL, pool));
  OK(vkAllocateDescriptorSets(dev, INFO(VkDescriptorSetAllocateInfo, DESCRIPTOR_SET_ALLOCATE_INFO,
      .descriptorPool = *pool, .descriptorSetCount = SETS, .pSetLayouts = layouts), sets));
  for (uint32_t i = 0; i < n; i++) writes[i].dstSet = sets[setOf[i]];
  vkUpdateDescriptorSets(dev, n, writes, 0, NULL);
  VkPipelineLayout layout;
  OK(vkCreatePipelineLayout(dev, INFO(VkPipelineLayoutCreateInfo, PIPELINE_LAYOUT_CREATE_INFO,
      .setLayoutCount = SETS, .pSetLayouts = layouts, .pushConstantRangeCount = 1,
      .pPushConstantRanges = &(VkPushConstantRange){VK_SHADER_STAGE_ALL, 0, PUSH_BYTES}), NULL, &layout));
  vkCmdBindDescriptorSets(cmd, point, layout, 0, SETS, sets, 0, NULL);
  for (int s = 0; s < SETS; s++) vkDestroyDescriptorSetLayout(dev, layouts[s], NULL);
  return layout;
}

static VkPipelineShaderStageCreateInfo newStage(VkShaderStageFlagBits stage, Blob code, VkSpecializationInfo *spec) {
  VkShaderModule module;
  OK(vkCreateShaderModule(dev, INFO(VkShaderModuleCreateInfo, SHADER_MODULE_CREATE_INFO,
      .codeSize = code.size, .pCode = code.data), NULL, &module));
  return *INFO(VkPipelineShaderStageCreateInfo, PIPELINE_SHADER_STAGE_CREATE_INFO, .stage = stage,
      .module = module, .pName = "main", .pSpecializationInfo = spec);
}

static VkPipeline newGraphicsPipeline(VkPipelineLayout layout, VkPipelineShaderStageCreateInfo *stages, VkRect2D area, Geometry g) {
  VkVertexInputBindingDescription buffers[MAX];
  VkVertexInputAttributeDescription attributes[MAX];
  for (uint32_t i = 0; i < g.attributes; i++) {
    buffers[i] = (VkVertexInputBindingDescription){i, 16, VK_VERTEX_INPUT_RATE_VERTEX};
    attributes[i] = (VkVertexInputAttributeDescription){i, i, VK_FORMAT_R32G32B32A32_SFLOAT, 0};
  }
  VkPipeline pipeline;
  OK(vkCreateGraphicsPipelines(dev, VK_NULL_HANDLE, 1, INFO(VkGraphicsPipelineCreateInfo,
      GRAPHICS_PIPELINE_CREATE_INFO, .layout = layout, .stageCount = 2, .pStages = stages,
      .pNext = INFO(VkPipelineRenderingCreateInfo, PIPELINE_RENDERING_CREATE_INFO,
          .colorAttachmentCount = 1, .pColorAttachmentFormats = &format, .depthAttachmentFormat = depthFormat),
      .pVertexInputState = INFO(VkPipelineVertexInputStateCreateInfo, PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
          .vertexBindingDescriptionCount = g.attributes, .pVertexBindingDescriptions = buffers,
          .vertexAttributeDescriptionCount = g.attributes, .pVertexAttributeDescriptions = attributes),
      .pDepthStencilState = INFO(VkPipelineDepthStencilStateCreateInfo, PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
          .depthTestEnable = g.depthTest, .depthWriteEnable = g.depthTest, .depthCompareOp = VK_COMPARE_OP_LESS),
      .pInputAssemblyState = INFO(VkPipelineInputAssemblyStateCreateInfo, PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
          .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST),
      .pViewportState = INFO(VkPipelineViewportStateCreateInfo, PIPELINE_VIEWPORT_STATE_CREATE_INFO,
          .viewportCount = 1, .pViewports = &(VkViewport){0, 0, area.extent.width, area.extent.height, 0, 1},
          .scissorCount = 1, .pScissors = &area),
      .pRasterizationState = INFO(VkPipelineRasterizationStateCreateInfo, PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
          .lineWidth = 1),
      .pMultisampleState = INFO(VkPipelineMultisampleStateCreateInfo, PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
          .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT),
      .pColorBlendState = INFO(VkPipelineColorBlendStateCreateInfo, PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
          .attachmentCount = 1, .pAttachments = &(VkPipelineColorBlendAttachmentState){.colorWriteMask = 15})),
      NULL, &pipeline));
  return pipeline;
}

// Records a draw and returns where its picture will be.
static Blob draw(uint32_t vertices, VkRect2D area, Geometry g) {
  Image target = {area.extent.width, area.extent.height, FLAT, 1, 1, 0};
  VkBufferImageCopy copy = allTexels(target, 0);
  Resource *image = newImage(target);
  target.isDepth = 1;
  Resource *depths = newImage(target);
  Resource *picture = newBuffer((Blob){4 * area.extent.width * area.extent.height, NULL});
  vkCmdBeginRendering(cmd, INFO(VkRenderingInfo, RENDERING_INFO, .renderArea = area, .layerCount = 1,
      .pDepthAttachment = INFO(VkRenderingAttachmentInfo, RENDERING_ATTACHMENT_INFO, .imageView = depths->view,
          .imageLayout = VK_IMAGE_LAYOUT_GENERAL, .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR, .clearValue.depthStencil.depth = 1),
      .colorAttachmentCount = 1, .pColorAttachments = INFO(VkRenderingAttachmentInfo, RENDERING_ATTACHMENT_INFO,
          .imageView = image->view, .imageLayout = VK_IMAGE_LAYOUT_GENERAL, .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR)));
  vkCmdDraw(cmd, vertices, g.instances, g.firstVertex, g.firstInstance);
  vkCmdEndRendering(cmd);
  barrier();
  vkCmdCopyImageToBuffer(cmd, image->image, VK_IMAGE_LAYOUT_GENERAL, picture->buffer, 1, &copy);
  return picture->mapped;
}

static void submit(void) {
  barrier();
  OK(vkEndCommandBuffer(cmd));
  VkQueue queue;
  vkGetDeviceQueue(dev, 0, 0, &queue);
  OK(vkQueueSubmit(queue, 1, INFO(VkSubmitInfo, SUBMIT_INFO, .commandBufferCount = 1,
      .pCommandBuffers = &cmd), VK_NULL_HANDLE));
  OK(vkQueueWaitIdle(queue));
}

static void freeResources(void) {
  while (resourceCount) {
    Resource *r = &resources[--resourceCount];
    vkDestroyBuffer(dev, r->buffer, NULL);
    vkDestroyImageView(dev, r->view, NULL);
    vkDestroyImage(dev, r->image, NULL);
    vkFreeMemory(dev, r->memory, NULL);
    *r = (Resource){0};
  }
}

static void runJob(uint32_t count) {
  uint32_t width = readWord(), height = readWord();
  Blob first = readBlob(), fragment = readBlob(), push = readBlob(), result = {0};
  VkSpecializationMapEntry entries[MAX];
  uint32_t values[MAX], n = readCount();
  for (uint32_t i = 0; i < n; i++) {
    entries[i] = (VkSpecializationMapEntry){readWord(), 4 * i, 4};
    values[i] = readWord();
  }
  VkSpecializationInfo spec = {n, entries, 4 * n, values};

  OK(vkBeginCommandBuffer(cmd, INFO(VkCommandBufferBeginInfo, COMMAND_BUFFER_BEGIN_INFO)));
  VkPipelineBindPoint point = fragment.size ? VK_PIPELINE_BIND_POINT_GRAPHICS : VK_PIPELINE_BIND_POINT_COMPUTE;
  VkDescriptorPool pool;
  VkPipelineLayout layout = bindResources(point, &pool, &result);
  Geometry geometry = readGeometry();
  if (push.size > PUSH_BYTES) die("push constants too large");
  if (push.size) vkCmdPushConstants(cmd, layout, VK_SHADER_STAGE_ALL, 0, push.size, push.data);

  VkPipeline pipeline;
  VkPipelineShaderStageCreateInfo stages[2] = {0};
  if (fragment.size) {
    VkRect2D area = {{0, 0}, {width, height}};
    stages[0] = newStage(VK_SHADER_STAGE_VERTEX_BIT, first, &spec);
    stages[1] = newStage(VK_SHADER_STAGE_FRAGMENT_BIT, fragment, &spec);
    pipeline = newGraphicsPipeline(layout, stages, area, geometry);
    vkCmdBindPipeline(cmd, point, pipeline);
    result = draw(count, area, geometry);
  } else {
    stages[0] = newStage(VK_SHADER_STAGE_COMPUTE_BIT, first, &spec);
    OK(vkCreateComputePipelines(dev, VK_NULL_HANDLE, 1, INFO(VkComputePipelineCreateInfo,
        COMPUTE_PIPELINE_CREATE_INFO, .layout = layout, .stage = stages[0]), NULL, &pipeline));
    vkCmdBindPipeline(cmd, point, pipeline);
    vkCmdDispatch(cmd, count, 1, 1);
  }
  submit();
  fwrite(&result.size, 4, 1, stdout);
  fwrite(result.data, 1, result.size, stdout);
  fflush(stdout);

  for (int i = 0; i < 2; i++) vkDestroyShaderModule(dev, stages[i].module, NULL);
  vkDestroyPipeline(dev, pipeline, NULL);
  vkDestroyPipelineLayout(dev, layout, NULL);
  vkDestroyDescriptorPool(dev, pool, NULL);
  freeResources();
  free(first.data), free(fragment.data), free(push.data);
}

int main(void) {
  openDevice();
  for (uint32_t count; fread(&count, 4, 1, stdin) == 1;) {
    alarm(SECONDS_PER_JOB);  // a miscompiled loop must not hang the test
    runJob(count);
  }
  return 0;
}
