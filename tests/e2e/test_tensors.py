"""What a report says of tensors: the example, the place, the level, and which returned ones were decided."""

import unittest

from project import ProjectTest

EXTENSION = """#include <torch/extension.h>
__global__ void ones(float *out, int64_t count) {
  int64_t i = (int64_t)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) out[i] = 1;
}
static void fill(torch::Tensor out, int64_t count) { ones<<<(count + 31) / 32, 32>>>(out.data_ptr<float>(), count); }
torch::Tensor short_of_a_row(torch::Tensor x) {
  TORCH_CHECK(x.size(0) == 2 && x.size(1) == 5);
  auto out = torch::empty_like(x);
  fill(out, 5);
  return out;
}
static torch::Tensor launcher(torch::Tensor x, bool skips) {
  auto out = torch::empty({4}, x.options());
  if (skips) return out;
  fill(out, 4);
  return out;
}
torch::Tensor leaves_early(torch::Tensor x, bool skips) { return launcher(x, skips); }
torch::Tensor trusts_its_caller(torch::Tensor x, torch::Tensor y) {
  auto out = torch::empty_like(x);
  fill(out, y.numel());
  return out;
}
std::tuple<torch::Tensor, torch::Tensor> scatters(torch::Tensor x, torch::Tensor order) {
  auto out = torch::empty_like(x);
  return {out.scatter_(0, order, x), torch::zeros_like(x)};
}
torch::Tensor allocates(torch::Tensor x) { return torch::empty_like(x); }
enum class Mode { Ones, Zeros };
torch::Tensor has_every_case(torch::Tensor x, Mode mode, const std::string &name) {
  TORCH_CHECK(name == "a" || name == "b");
  auto out = torch::empty_like(x);
  if (!x.is_cuda() || (name != "a" && name != "b")) return out;
  if (mode == Mode::Ones) fill(out, x.numel());
  if (mode == Mode::Zeros) out.zero_();
  return out;
}
__global__ void strided(float *out, int plane) { out[(int64_t)blockIdx.x * plane + blockIdx.y] = 1; }
torch::Tensor keeps_a_stride_in_an_int(torch::Tensor x) {
  auto out = torch::empty({x.size(0), x.size(1), x.size(2)}, x.options());
  int plane = out.stride(0);
  strided<<<dim3(x.size(0), plane), 1>>>(out.data_ptr<float>(), plane);
  return out;
}
struct Settings {
  int64_t count, spare[3];
};
void takes_a_structure(torch::Tensor x, Settings settings) { fill(x, settings.count); }
PYBIND11_MODULE(example, m) {
  m.def("a", &short_of_a_row).def("b", &leaves_early).def("c", &trusts_its_caller).def("d", &scatters);
  m.def("e", &allocates);
}
"""


class Tensors(ProjectTest):
    def test_a_lone_return_and_an_optional_argument(self):
        self.write("extension.cu", """#include <torch/extension.h>
__global__ void one(float *out) { *out = 1; }
torch::Tensor run(torch::Tensor x, std::optional<int64_t> seed) {
  auto out = torch::empty({1}, x.options());
  if (seed) one<<<1, 1>>>(out.data_ptr<float>());
  return out;
}
""")
        (finding,) = self.report("extension.cu")["findings"]
        self.assertEqual(finding["line"], 6)
        self.assertIn("seed is None", finding["message"])

    def test_the_report(self):
        self.write("extension.cu", EXTENSION)
        report = self.report("extension.cu")
        self.assertEqual([(finding["line"], finding["level"]) for finding in report["findings"]],
                         [(11, "error"), (15, "error"), (23, "note"), (29, "note")])
        row, early, *_ = (finding["message"] for finding in report["findings"])
        self.assertIn("elements [5, 10) of `out`", row)
        self.assertIn("the shape [2, 5]", row)
        self.assertIn("one such element is [1, 0]", row)
        self.assertIn("skips is true", early)
        self.assertEqual({step["path"] for finding in report["findings"] for step in finding["trace"]},
                         {"extension.cu"})
        summary = report["summary"]
        undecided = [notice["line"] for notice in summary["notices"] if notice["kind"] == "undecided-tensor"]
        self.assertEqual(undecided, [26])
        counters = summary["counters"]
        self.assertEqual((counters["returned_tensors_decided"], counters["returned_tensors_undecided"]), (7, 1))


if __name__ == "__main__":
    unittest.main()
