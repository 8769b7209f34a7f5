"""PyTorch extensions are read through the model, whatever is installed and whatever the model lacks."""

import unittest

from project import ProjectTest

UNWRITTEN = "at::Tensor unwritten(at::Tensor x) { return at::empty_like(x); }\n"
MODULE = 'PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("unwritten", &unwritten, py::arg("x")); }\n'
UNKNOWN = """#include <torch/extension.h>
namespace F = torch::nn::functional;
#define CHECK_PLAIN(x) TORCH_CHECK(!x.is_mkldnn() && at::dense_dim(x) == 2, "not plain")
at::Tensor odd(at::Tensor x, std::optional<at::Tensor> y) {
  CHECK_PLAIN(x);
  at::AutoDispatchSkipFunctionalize guard;
  auto padded = F::interpolate(x, F::InterpolateFuncOptions().scale_factor({2}).mode(torch::kNearest)).erfinv();
  auto [values, indices] = x.median(0);
  at::Tensor least, place, factor = std::get<0>(at::svd(x)) * 2 + y->tile({2, 2});
  std::tie(least, place) = x.kthvalue(x.dense_dim() + 1);
  if (x.is_coalesced()) factor = at::conv2d(x, x, x, 1, "same") + x.norm(2, {1}, true, at::kFloat);
  std::vector<at::Tensor> parts = x.hsplit(2);
  auto out = at::empty_like(x);
  at::kron_out(out, x, x);
  return out;
}
at::Tensor drawn(at::Tensor x) { auto out = at::empty_like(x); out.cauchy_(); return out; }
at::Tensor unwritten(at::Tensor x) { x.lgamma(); return at::empty_like(x); }
PYBIND11_MODULE(ours, m) {
  py::register_exception<std::runtime_error>(m, "Error");
  c10::OptionalDeviceGuard().original_device();
  m.def("odd", odd).def("drawn", drawn).reload().def("unwritten", unwritten);
}
"""
KERNELS = """#include <ATen/cuda/CUDAContext.h>
template <class T> __global__ void fill(T *out, int64_t count) {
  int64_t i = (int64_t)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) out[i] = T(1) > T(0);
}
template <class T> void launch(T *out, int64_t count, cudaStream_t stream) { fill<<<1, 256, 0, stream>>>(out, count); }
template void launch<float>(float *, int64_t, cudaStream_t);
template void launch<at::Half>(at::Half *, int64_t, cudaStream_t);
"""
OPERATOR = """#include <ATen/cuda/CUDAContext.h>
template <class T> void launch(T *out, int64_t count, cudaStream_t stream);
inline at::Tensor ones(at::Tensor x) {
  auto out = at::empty({COUNT}, x.options().dtype(at::kHalf));
#ifdef WITH_CUDA
  launch(out.data_ptr<at::Half>(), COUNT, at::cuda::getCurrentCUDAStream());
#endif
  return out;
}
"""
BINDING = '#include <torch/extension.h>\n#include "ones.h"\nPYBIND11_MODULE(ours, m) { m.def("ones", ones); }\n'
SETUP = """raise SystemExit("never run")
macros = [("COUNT", "%d")]
if torch.cuda.is_available():
    macros += [("WITH_CUDA", None)]
setup(ext_modules=[CUDAExtension("ours", glob("csrc/*"), define_macros=macros),
                   CUDAExtension("other", ["csrc/other.cu"], extra_compile_args=["-UWITH_CUDA"])])
"""


class Extension(ProjectTest):
    def places(self, *arguments):
        report = self.report(*arguments)
        self.assertEqual(report["gaps"], [])
        self.notices = report["summary"]["notices"]
        return [(finding["rule"], finding["path"], finding["line"]) for finding in report["findings"]]

    def test_the_model_wins_over_an_installed_pytorch_but_not_over_the_project(self):
        names = ["torch/extension.h", "ATen/ops/empty_like.h", "c10/util/Optional.h", "pybind11/stl.h"]
        self.write_all({name: "#error the installed one\n" for name in names}, "installed")
        self.write("ours/include/torch/ours.h", UNWRITTEN)
        self.write("ours/module.cpp", "".join(f'#include "{name}"\n' for name in [*names, "torch/ours.h"]) + MODULE)
        self.assertEqual(self.places("ours/module.cpp", "--", "-Iinstalled", "-Iours/include"),
                         [("stale-buffer", "ours/include/torch/ours.h", 1)])

    def test_an_unknown_name_costs_only_its_tensors(self):
        self.write("module.cpp", UNKNOWN)
        self.assertEqual(self.places("module.cpp"), [("stale-buffer", "module.cpp", 18)])
        named = {(notice["line"], notice["message"].split("`")[1]) for notice in self.notices
                 if notice["kind"] == "unknown-operator"}
        self.assertLessEqual({(3, "is_mkldnn"), (11, "at::conv2d"), (14, "at::kron_out"), (17, "cauchy_")}, named)

    def test_a_mistake_of_the_users_own_is_still_a_gap(self):
        self.write("module.cpp", "#include <torch/extension.h>\nvoid wrong(at::Tensor x) { x.sizes().no_such(); }\n")
        self.assertEqual([gap["function"] for gap in self.report("module.cpp")["gaps"]], ["wrong"])

    def test_files_link_with_the_macros_of_setup_py(self):
        self.write_all({"csrc/kernels.cu": KERNELS, "csrc/ones.h": OPERATOR, "csrc/binding.cpp": BINDING})
        for count, expected in ((256, []), (257, [("stale-buffer", "csrc/ones.h", 8)])):
            self.write("setup.py", SETUP % count)
            self.assertEqual(self.places("csrc"), expected)

    def test_a_build_for_cuda_is_assumed_unless_the_user_says_otherwise(self):
        self.write_all({"kernels.cu": KERNELS, "ones.h": OPERATOR, "binding.cpp": BINDING})
        self.assertEqual(self.places(".", "--", "-DCOUNT=256", "-DTORCH_EXTENSION_NAME=_C"), [])
        self.assertIn("compiled with -DWITH_CUDA=1, as in a build for CUDA", [each["message"] for each in self.notices])
        self.assertEqual(self.places(".", "--", "-DCOUNT=256", "-UWITH_CUDA"), [("stale-buffer", "ones.h", 8)])


if __name__ == "__main__":
    unittest.main()
