// A workspace is held in a std::optional and freed when there is one.
#include <cuda_runtime.h>
#include <optional>

static std::optional<void *> try_alloc(size_t bytes)
{
    void *p;
    if (bytes == 0 || cudaMalloc(&p, bytes) != cudaSuccess) return std::nullopt;
    return p;
}

extern "C" void conv_forward(const float *x, float *y, void *workspace);

void forward(const float *d_x, float *d_y, size_t workspace_bytes)
{
    auto workspace = try_alloc(workspace_bytes);
    conv_forward(d_x, d_y, workspace.value_or(nullptr));
    if (workspace) cudaFree(*workspace);
}
