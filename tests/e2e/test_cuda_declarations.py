"""The built-in CUDA declarations compile, and state the same facts as an installed toolkit."""

import json
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from project import find_toolkit

OURS = Path(__file__).resolve().parents[2] / "models/include/cuda"
CLANG = "clang-22"
API_HEADERS = ["cuda_runtime_api.h", "cuda.h", "library_types.h", "cuda_profiler_api.h", "cublas_v2.h",
               "cublasLt.h", "curand.h"]
API = "".join(f"#include <{header}>\n" for header in API_HEADERS)
API_NAME = re.compile(r"cuda|cu[A-Z]|cublas|curand|CU|dim3|u?(char|short|int|long|longlong)[1-4](_|$)|(float|double)\d")
EVERY_HEADER = "".join(f"#include <{path.relative_to(OURS)}>\n" for path in sorted(OURS.rglob("*.h")))
CUDA = ["-x", "cuda", "--cuda-gpu-arch=sm_90", "-nocudainc", "-nocudalib", "--cuda-feature=+ptx78",
        "-Xclang", "-target-sdk-version=13.0", "-include", "cuda_runtime.h"]
PROGRAM = """
#include <algorithm>
#include <cassert>
#include <complex>
#include <cstdio>
#include <cstring>
#include <memory>
#include <vector>
namespace cg = cooperative_groups;
__constant__ int table[4];
__global__ void kernel(float *real, int *whole, half2 *pair, nv_bfloat16 *brain) {
  assert(real);
  curandState state;
  curand_init(1, threadIdx.x, 0, &state);
  auto tile = cg::tiled_partition<32>(cg::this_thread_block());
  real[0] = std::sqrt(real[1]) + min(real[2], 1.0) + cg::reduce(tile, curand_uniform(&state), cg::plus<float>());
  real[1] = std::abs(std::complex<float>(real[0], 1) * 2.0f) + tex2D<float>(0, 0, 0);
  pair[0] = __hfma2(pair[1], __float2half2_rn(2), __shfl_xor_sync(~0u, pair[2], 1));
  brain[0] += (nv_bfloat16)real[0];
  atomicAdd(whole, std::max(table[0], __popc(whole[1])));
  __syncthreads();
  std::memset(real, 0, 4);
  printf("%p", malloc(4));
}
void host(const std::vector<int> &values) {
  float *real;
  cudaMalloc(&real, 12);
  cudaMemcpyToSymbol(table, values.data(), sizeof table);
  kernel<<<1, dim3(2, 2)>>>(real, nullptr, nullptr, nullptr);
}
"""


def find_headers():
    """The toolkit's headers, if they are of the version that the declarations follow."""
    root = find_toolkit()
    if not root or not all((root / "include" / header).is_file() for header in API_HEADERS):
        return None
    version = re.search(r"#define CUDA_VERSION 13000\b", (root / "include/cuda.h").read_text(errors="replace"))
    return root / "include" if version else None


TOOLKIT = find_headers()


def clang(source, include, *flags):
    run = subprocess.run([CLANG, "-w", "-ferror-limit=0", "-isystem", str(include), *flags, "-o", "-", "-"],
                         input=source, capture_output=True, text=True, check=False)
    if run.returncode:
        raise AssertionError(run.stderr)
    return run.stdout


def members(record):
    """The path of each field of a record, through the unnamed records that are nested in it."""
    nested = []
    for node in record.get("inner", []):
        if node["kind"] == "RecordDecl":
            nested = list(members(node))
        elif node["kind"] == "FieldDecl":
            yield node["name"]
            yield from (f"{node['name']}.{inner}" for inner in nested)
            nested = []


def our_declarations():
    """The names of our functions, and an integer expression for each other fact that we state."""
    tree = json.loads(clang(API, OURS, "-x", "c", "-fsyntax-only", "-Xclang", "-ast-dump=json"))
    functions, numbers = [], []
    for node in tree["inner"]:
        name = node.get("name", "")
        if node["kind"] == "EnumDecl":
            numbers += [item["name"] for item in node["inner"] if API_NAME.match(item["name"])]
        elif not API_NAME.match(name):
            continue
        elif node["kind"] == "FunctionDecl" and node.get("storageClass") != "static":
            functions.append(name)
        elif node["kind"] == "RecordDecl" and node.get("completeDefinition"):
            record = f"{node['tagUsed']} {name}"
            numbers += [f"sizeof({record})", f"_Alignof({record})"]
            for field in members(node):
                numbers += [f"offsetof({record}, {field})", f"sizeof((({record} *)0)->{field})"]
    numbers += re.findall(r"^#define ((?:cuda|CU)\w+) [(\d]", clang(API, OURS, "-x", "c", "-E", "-dM"), re.M)
    return functions, numbers


def initialisers(ir):
    return {int(index): value for index, value in re.findall(r"^@fact(\d+) = .*?global (.*?), align", ir, re.M)}


class BuiltInDeclarations(unittest.TestCase):
    def test_headers_serve_plain_c_and_cpp(self):
        source = EVERY_HEADER.replace("#include <cooperative_groups/", "//").replace("#include <seep_", "//")
        source += "int release(void *p) { return cudaFree(p) + cuMemFree((CUdeviceptr)p); }\n"
        for language in ("c", "c++"):
            with self.subTest(language):
                ir = clang(source, OURS, "-x", language, "-S", "-emit-llvm")
                self.assertIn("@cudaFree(", ir)
                self.assertIn("@cuMemFree_v2(", ir)

    def test_both_sides_compile_beside_the_standard_library(self):
        expected = {"host": ["@cudaMalloc(", "@cudaMemcpyToSymbol(", "@__cudaPushCallConfiguration("],
                    "device": ["atomicrmw add", "@llvm.nvvm.barrier", "@llvm.nvvm.read.ptx.sreg.tid.x"]}
        for side, parts in expected.items():
            ir = clang(EVERY_HEADER + PROGRAM, OURS, *CUDA, f"--cuda-{side}-only", "-S", "-emit-llvm")
            for part in parts:
                self.assertTrue(part in ir, f"the {side} side lacks {part}")


@unittest.skipUnless(TOOLKIT, "no CUDA 13.0 toolkit with cuBLAS and cuRAND is installed")
class AgreementWithTheToolkit(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.functions, cls.numbers = our_declarations()

    def assert_same_facts(self, labels, source, *flags):
        ours, theirs = (initialisers(clang(source, include, *flags, "-S", "-emit-llvm")) for include in (OURS, TOOLKIT))
        self.assertGreater(len(labels), 300)
        self.assertEqual(len(ours), len(labels))
        self.assertEqual([f"{label}: {ours[i]}, not {theirs[i]}" for i, label in enumerate(labels)
                          if ours[i] != theirs[i]], [])

    def test_our_libraries_serve_beside_a_toolkit_that_lacks_them(self):
        with tempfile.TemporaryDirectory() as partial:
            for entry in TOOLKIT.iterdir():
                if not re.match("cublas|curand|nvtx|cuda_profiler", entry.name):
                    Path(partial, entry.name).symlink_to(entry)
            source = API + "#include <nvToolsExt.h>\n#include <curand_kernel.h>\nvoid *use = (void *)cublasCreate;\n"
            ir = clang(source, partial, "-isystem", str(OURS), "-x", "c++", "-S", "-emit-llvm")
        self.assertIn("@cublasCreate_v2", ir)

    def test_constants_and_layouts(self):
        source = API + "".join(f"long long fact{i} = (long long)({text});\n" for i, text in enumerate(self.numbers))
        self.assert_same_facts(self.numbers, source, "-x", "c")

    def test_symbols_with_either_default_stream(self):
        source = API + "".join(f"void *fact{i} = (void *){name};\n" for i, name in enumerate(self.functions))
        self.assert_same_facts(self.functions, source, "-x", "c")
        self.assert_same_facts(self.functions, source, "-x", "c", "-DCUDA_API_PER_THREAD_DEFAULT_STREAM")

    def test_signatures(self):
        # An overloadable C function's mangled name spells its parameter's whole type, qualifiers included.
        source = API + "".join(
            f"__attribute__((overloadable)) void probe{i}(__typeof__({name}) *);\nvoid *fact{i} = (void *)probe{i};\n"
            for i, name in enumerate(self.functions))
        self.assert_same_facts(self.functions, source, "-x", "c")


if __name__ == "__main__":
    unittest.main()
