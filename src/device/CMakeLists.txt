target_sources(lastbit-tools-objects PRIVATE
    device.c impl.c includes.c kernel.c runtime.c toolchain.c vendor.c
    built.c cc.c cpu.c cpu_kernel.c symbol.c
    accelerator_kernel.c cuda_context.c cuda_device.c cuda_driver.c cuda_launch.c cuda_memory.c
    cuda_module.c
    opencl_context.c opencl_device.c opencl_launch.c opencl_list.c opencl_loader.c opencl_memory.c
    opencl_module.c)
lastbit_embed(lbi_device_sources BASE ${PROJECT_SOURCE_DIR}/src FILES
    base/dialect.h device/sources/map.inc device/sources/map_kernel.inc
    device/sources/integers.inc device/sources/storage.inc)
