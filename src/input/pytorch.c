// PyTorch has thousands of headers and the model a few, so names are matched by pattern, and the first row wins. Most
// lead to the whole API. A header is kept apart where extensions that do not include it define its names themselves.
#include "input/pytorch.h"

#include <fnmatch.h>
#include <glib.h>

static const Route routes[] = {
    {"@(ATen/cuda/@(Atomic|CUDAApplyUtils)|ATen/native/cuda/KernelUtils|THC/THCAtomics).cuh", "torch/atomics.h"},
    {"torch/headeronly/cuda/@(Atomic|KernelUtils).h", "torch/atomics.h"},
    {"@(ATen/cuda/DeviceUtils|THC/THCDeviceUtils).cuh", "torch/warps.h"},
    {"ATen/cuda/detail/KernelUtils.h", "torch/kernel_loop.h"},
    {"@(TH|THC)/TH*", "torch/legacy.h"},
    {"@(ATen/cuda|ATen/native/cuda|ATen/cudnn|c10/cuda|torch/csrc/cuda)/*", "torch/gpu.h"},
    {"torch/@(csrc/stable|csrc/inductor/aoti_torch|headeronly)/*", "torch/stable.h"},
    {"torch/@(extension.h|python.h|csrc/utils/pybind.h|csrc/python_headers.h|custom_class_python.h)",
     "torch/extension.h"},
    {"@(ATen|c10|torch/csrc|torch/nn|torch/serialize)/*", "torch/all.h"},
    {"torch/@(all|autograd|cuda|custom_class|fft|library|nn|script|serialize|torch|types|version).h", "torch/all.h"},
    {"pybind11/*", "torch/extension.h", ROUTE_BINDING},
    {"Python.h", "torch/python.h", ROUTE_BINDING},
    {"torch/*", "torch/all.h", ROUTE_POSSIBLE},
    {"cub/@(block/block_@(load|store|reduce)|warp/warp_reduce).cuh", "torch/cub_blocks.h", ROUTE_BLOCKS},
};

const Route *pytorch_route(const char *name) {
  for (size_t i = 0; i < sizeof routes / sizeof *routes; i++)
    if (fnmatch(routes[i].names, name, FNM_EXTMATCH) == 0) return &routes[i];
  return NULL;
}

bool pytorch_owns(const char *name) {
  const Route *route = pytorch_route(name);
  return route && route->kind == ROUTE_PYTORCH;
}

bool pytorch_needs_real_cub(const char *text) {
  static const char beyond_model[] =
      "\\b(thrust(/|::)|namespace cub;|cub/(?!block/block_(load|store|reduce)\\.|warp/warp_reduce\\.)|"
      "cub::(?!(Block(Load|Store|Reduce)(Algorithm)?|BLOCK_(LOAD|STORE|REDUCE)_\\w+|WarpReduce|Sum|Max|Min)\\b))";
  return g_regex_match_simple(beyond_model, text, G_REGEX_RAW, 0);
}
