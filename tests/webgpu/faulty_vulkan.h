// A stand-in for the Vulkan loader. It passes every call on, but for those that it is told to fail.
#ifndef TESTS_WEBGPU_FAULTY_VULKAN_H
#define TESTS_WEBGPU_FAULTY_VULKAN_H

typedef enum vulkan_fault {
  NO_FAULT,
  NO_ADAPTERS,
  OUT_OF_MEMORY,
  LOST_AT_SUBMIT,
  LOST_AT_WAIT,
} vulkan_fault;

void set_vulkan_fault(vulkan_fault wanted);

#endif
