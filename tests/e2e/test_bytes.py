"""The bytes that GPU findings are about, as the JSON report has them and the HTML report draws them."""

from project import ProjectTest

PRELUDE = """#include <cuda_runtime.h>
__global__ void fill(char *out) { out[blockIdx.x * 256 + threadIdx.x] = 1; }
__global__ void skip(char *out) { if (threadIdx.x % 48 != 40) out[threadIdx.x] = 1; }
"""
FULL = "cudaMemcpy(d, password, 64, cudaMemcpyHostToDevice);"
OUT = "cudaMemcpy(out, d, {}, cudaMemcpyDeviceToHost);"
# The size of `d`, what is done before it is freed, and the bytes that the finding must have. `~` marks an estimate.
CASES = {
    "never_wiped": ("128", FULL, "128: secret 0-64, left 0-64"),
    "middle_wiped": ("64", FULL + "cudaMemset(d + 16, 0, 8);", "64: secret 0-64, wiped 16-24, left 0-16, left 24-64"),
    "written_again": ("64", FULL + "cudaMemset(d, 0, 64); cudaMemcpy(d + 8, password, 8, cudaMemcpyHostToDevice);",
                      "64: secret ~0-8, secret 8-16, secret ~16-64, wiped 0-64, left 8-16"),
    "counts_elements": ("4 * n", "cudaMemcpy(d, password, 4 * n, cudaMemcpyHostToDevice); cudaMemset(d, 0, n);",
                        "4000 for n = 1000: secret 0-4000, wiped 0-1000, left 1000-4000"),
    "rows_cut_short": ("256", "cudaMemcpy2D(d, 64, password, 48, 48, 4, cudaMemcpyHostToDevice);"
                       "cudaMemset2D(d, 64, 0, 12, 4);",
                       "256: secret 0-48 x4/64, wiped 0-12 x4/64, left 12-48 x4/64"),
    "never_written": ("64", OUT.format(16), "64: unwritten 0-64, read 0-16, exposed 0-16"),
    "grid_rounds_down": ("n", "fill<<<n / 256, 256>>>(d);" + OUT.format("n"),
                         "1000 for n = 1000: written 0-768, unwritten 768-1000, read 0-1000, exposed 768-1000"),
    "hole_found_by_search": ("64", "skip<<<1, 64>>>(d);" + OUT.format(64),
                             "64: written ~0-40, written ~41-64, unwritten 40-41, read 0-64, exposed 40-41"),
    "padding": ("256", "cudaMemset2D(d, 64, 0, 48, 4);" + OUT.format(256),
                "256: written 0-48 x4/64, unwritten 48-64 x4/64, read 0-256, exposed 48-64 x4/64"),
    "count_narrowed": ("n", "cudaMemset(d, 0, (unsigned)n);" + OUT.format("n"),
                       f"{2**32} for n = {2**32}: written ~0-{2**32 - 1}, unwritten {2**32 - 1}-{2**32}, "
                       f"read 0-{2**32}, exposed {2**32 - 1}-{2**32}"),
}


def described(picture):
    ranges = [f"{each['role']} {'~' * each['estimate']}{each['start']}-{each['end']}"
              + f" x{each['rows']}/{each['pitch']}" * (each["rows"] > 1) for each in picture["ranges"]]
    return f"{picture['size']}" + f" for {picture['input']}" * picture["varies"] + ": " + ", ".join(ranges)


class BytesTest(ProjectTest):
    def test_ranges(self):
        self.write("cases.cu", PRELUDE + "".join(
            f"void {name}(const char *password, char *out, size_t n) {{\n"
            f"  char *d;\n  cudaMalloc(&d, {size});\n  {body}\n  cudaFree(d);\n}}\n"
            for name, (size, body, _) in CASES.items()))
        pictures = {finding["function"]: finding["bytes"] for finding in self.report()["findings"]}
        self.maxDiff = None
        self.assertEqual({name: described(picture) for name, picture in pictures.items()},
                         {name: expected for name, (_, _, expected) in CASES.items()})
        symbolic = pictures["counts_elements"]
        self.assertEqual([symbolic["formula"], *(each["formula"] for each in symbolic["ranges"])],
                         ["4 * n", "[0, 4 * n)", "[0, n)", "[n, 4 * n)"])

    def test_symbols_of_a_library_and_of_a_server(self):
        self.write("library.cu", """#include <cuda_runtime.h>
__device__ char table[4096];
void load(const char *password, size_t n) { cudaMemcpyToSymbol(table, password, n); }
""")
        self.write("server.cu", """#include <cuda_runtime.h>
__device__ char slot[128];
void serve(const char *text, size_t n, char *out) { // seep: boundary
  if (n < 1 || n > 128) return;
  cudaMemcpyToSymbol(slot, text, n);
  cudaMemcpyFromSymbol(out, slot, 128);
}
""")
        left, stale = (finding["bytes"] for finding in self.report()["findings"])
        self.assertEqual(described(left), "4096 for n = 1000: secret 0-1000, left 0-1000")
        self.assertEqual(left["ranges"][-1]["formula"], "[0, n)")
        self.assertEqual(described(stale), "128 for n = 127 after a call with n = 128: "
                                           "written 0-127, unwritten 127-128, read 0-128, exposed 127-128")
        self.assertEqual({each["formula"] for each in stale["ranges"]}, {None})
