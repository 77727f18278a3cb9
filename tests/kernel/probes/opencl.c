/* A probe of the first OpenCL device. Its arguments are the build's flags and the program's text,
 * whose kernel is probe(ulong which, ulong count, global ulong *rows). A request's `modes` is
 * `which`: all functions share one kernel, because each compilation takes seconds.
 */
#include "device/runtime.h"
#include "serve.h"

#define GROUP_SIZE 64

static lb_device *device;
static const lbi_function *function;

static void require(lb_status status)
{
    if (status != LB_OK)
        give_up(lb_last_error());
}

static void answer(const request *asked, row *rows)
{
    const lbi_runtime *runtime = device->runtime;
    size_t bytes = asked->count * sizeof *rows;
    lbi_buffer *buffer = NULL;
    require(runtime->allocate(device, bytes, &buffer));
    require(runtime->upload(device, buffer, rows, bytes));
    lbi_launch launch = {function,
                         asked->count,
                         GROUP_SIZE,
                         {LBI_VALUE(asked->modes), LBI_VALUE(asked->count), LBI_BUFFER(buffer)}};
    require(runtime->launch(device, &launch));
    require(runtime->download(device, rows, buffer, bytes));
    runtime->release(device, buffer);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        give_up("Usage: probe_opencl FLAGS TEXT");
    lbi_source source = {.what = "the probe", .text = argv[2], .flags = argv[1]};
    lbi_module *module = NULL;
    require(lb_device_open("opencl", &device));
    require(device->runtime->build(device, &source, &module));
    require(device->runtime->find(device, module, "probe", &function));
    int status = serve();
    device->runtime->unload(device, module);
    lb_device_close(device);
    return status;
}
