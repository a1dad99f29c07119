#include "faulty_vulkan.h"

#include <dlfcn.h>
#include <stdint.h>
#include <string.h>

enum { VK_SUCCESS = 0, VK_ERROR_OUT_OF_DEVICE_MEMORY = -2, VK_ERROR_DEVICE_LOST = -4 };

typedef void (*function)(void);
typedef function (*finder)(void *owner, const char *name);

static vulkan_fault fault;
static struct {
  finder find_for_device;
  int (*enumerate)(void *instance, uint32_t *count, void *adapters);
  int (*allocate)(void *device, const void *info, const void *allocator, void *memory);
  int (*submit)(void *queue, uint32_t count, const void *batches, uint64_t fence);
  int (*drain)(void *queue);
  int (*wait)(void *device, const void *info, uint64_t timeout);
} real;

void set_vulkan_fault(vulkan_fault wanted) { fault = wanted; }

static int enumerate(void *instance, uint32_t *count, void *adapters) {
  if (fault != NO_ADAPTERS) return real.enumerate(instance, count, adapters);
  *count = 0;
  return VK_SUCCESS;
}

static int allocate(void *device, const void *info, const void *allocator, void *memory) {
  if (fault == OUT_OF_MEMORY) return VK_ERROR_OUT_OF_DEVICE_MEMORY;
  return real.allocate(device, info, allocator, memory);
}

// A lost device runs nothing more. One that ran on while the process exits would crash.
static int submit(void *queue, uint32_t count, const void *batches, uint64_t fence) {
  if (fault != LOST_AT_SUBMIT) return real.submit(queue, count, batches, fence);
  real.drain(queue);
  return VK_ERROR_DEVICE_LOST;
}

static int wait_for_semaphores(void *device, const void *info, uint64_t timeout) {
  int result = real.wait(device, info, timeout);
  return fault == LOST_AT_WAIT ? VK_ERROR_DEVICE_LOST : result;
}

static function find_for_device(void *device, const char *name);

static function intercept(const char *name, function found) {
  const struct {
    const char *name;
    void *real;
    function ours;
  } wrapped[] = {
      {"vkGetDeviceProcAddr", &real.find_for_device, (function)find_for_device},
      {"vkEnumeratePhysicalDevices", &real.enumerate, (function)enumerate},
      {"vkAllocateMemory", &real.allocate, (function)allocate},
      {"vkQueueSubmit", &real.submit, (function)submit},
      {"vkQueueWaitIdle", &real.drain, found},
      {"vkWaitSemaphores", &real.wait, (function)wait_for_semaphores},
  };
  for (size_t i = 0; found && i < sizeof wrapped / sizeof *wrapped; i++) {
    if (strcmp(name, wrapped[i].name) != 0) continue;
    memcpy(wrapped[i].real, &found, sizeof found);
    return wrapped[i].ours;
  }
  return found;
}

static function find_for_device(void *device, const char *name) {
  return intercept(name, real.find_for_device(device, name));
}

function vkGetInstanceProcAddr(void *instance, const char *name) { // NOLINT: Vulkan's name
  finder find = (finder)dlsym(dlopen(REAL_VULKAN, RTLD_NOW), "vkGetInstanceProcAddr");
  return intercept(name, find(instance, name));
}
