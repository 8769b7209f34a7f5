"""Compiling: nvcc's dialect, recovery, workers that die, and the cache."""

import os
import shutil
import signal
import subprocess
import unittest

from project import BROKEN, CLEAN, ENVIRONMENT, IS_SANITIZED, SEEP, ProjectTest, upload

WITH_TOOLKIT = {name: value for name, value in os.environ.items() if name != "SEEP_CUDA_PATH"}
DIALECT = """
#ifdef __NVCC__
#define BOTH __host__ __device__
#endif
int twice(int);
BOTH int twice(int n) { return 2 * n; }
texture<float, 1> old_texture;
template <class T> struct barrier { __device__ barrier() : count(1) {} int count; };
__global__ void wait(unsigned *out) {
  __shared__ barrier<int> all;
  asm volatile("mov.u32 %0, %laneid;" : "=r"(*out));
  asm volatile("st.global.u32 [%1], %0;" ::"r"(all.count) "l"(out));
}
__global__ void kernel(float *out) { __stcs(out, __ldcs(out + twice(1)) + tex1Dfetch(old_texture, 0)); }
int host(float *buffer, size_t size) {
  cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
  cudaBindTexture(0, old_texture, buffer, size);
  cudaMemPrefetchAsync(buffer, size, 0);
  cudaMemAdvise(buffer, size, cudaMemAdviseSetReadMostly, cudaCpuDeviceId);
  kernel<<<max(1, size), min(2u, 3u)>>>(buffer);
  cudaThreadSynchronize();
  char narrowed[] = {200}, cleared[size] = {0};
  return isfinite(rsqrtf(2)) + properties.clockRate + narrowed[0];
}
"""


class FrontTest(ProjectTest):
    def gaps(self, *arguments, **options):
        return [(gap["scope"], gap.get("function")) for gap in self.report(*arguments, **options)["gaps"]]

    def notices(self, kind):
        return [notice["message"] for notice in self.report()["summary"]["notices"] if notice["kind"] == kind]


class Dialect(FrontTest):
    def test_with_built_in_declarations(self):
        self.write("a.cu", DIALECT)
        self.assertEqual(self.report()["gaps"], [])

    def test_with_a_toolkit(self):
        self.write("a.cu", DIALECT)
        report = self.report(env=WITH_TOOLKIT)
        if any("built-in" in notice["message"] for notice in report["summary"]["notices"]):
            self.skipTest("no CUDA toolkit is installed")
        self.assertEqual(report["gaps"], [])

    def test_standard_is_worked_out(self):
        use = "#include <cuda_runtime.h>\nvoid wait() { cudaThreadSynchronize(); }\n"
        self.write("old.cpp", "#include <cstddef>\nusing namespace std;\ntypedef char byte;\nbyte value;\n" + use)
        self.write("new.cpp", "template <class T> concept Any = true;\n" + use)
        self.assertEqual(self.gaps(), [])

    def test_code_for_visual_studio(self):
        self.write("a.cu", """#include <iostream>
            #include <vector>
            int run(unsigned __int64 size) {
              if (!size) goto cleanup;
              int skipped = usleep(1);
            cleanup:
              return std::vector<int>(size).size();
            }
            __global__ void kernel() {}""")
        self.assertEqual(self.report()["gaps"], [])
        self.assertEqual(self.report(env=WITH_TOOLKIT)["gaps"], [])

    def test_thrust_needs_a_toolkit(self):
        self.write("a.cu", "#include <thrust/device_vector.h>\nvoid f() { thrust::device_vector<int> v(4); }\n")
        self.assertIn("install a CUDA toolkit", self.report()["gaps"][0]["remedy"])

    def test_setting_before_the_first_include(self):
        text = """#include <cuda_runtime.h>
            void run(const char *password) {
              cudaStream_t stream;
              cudaStreamCreate(&stream);
              char *buffer;
              cudaMallocAsync(&buffer, 32, stream);
              cudaMemcpyAsync(buffer, password, 32, cudaMemcpyHostToDevice, stream);
              cudaMemsetAsync(buffer, 0, 32);
              cudaFreeAsync(buffer, stream);
            }"""
        self.write("a.cu", text)
        self.assertEqual(self.rules(), [])
        self.write("a.cu", "#define CUDA_API_PER_THREAD_DEFAULT_STREAM\n" + text)
        self.assertEqual(self.rules(), ["residue-buffer"])


class Recovery(FrontTest):
    def test_one_function_is_lost(self):
        self.write("a.cu", BROKEN + upload())
        report = self.report()
        self.assertEqual([(gap["function"], gap["line"]) for gap in report["gaps"]], [("broken", 2)])
        self.assertIn("no_such_name", report["gaps"][0]["cause"])
        self.assertEqual([finding["line"] for finding in report["findings"]], [9])

    def test_buffer_given_to_a_lost_function_is_no_finding(self):
        for body in ("void wipe(char *p) { unknown(p); }", "void wipe(char *p);\nMissing wipe(char *p) { return 0; }"):
            self.write("a.cu", body + "\n" + upload(before_release="wipe(buffer);"))
            report = self.report()
            self.assertEqual(report["findings"], [], body)
            self.assertIn("wipe", [gap.get("function") for gap in report["gaps"]])

    def test_shapes_of_failure(self):
        self.write("a.cu", """#include <vector>
            Missing global;
            void uses_global() { global.touch(); }
            struct Holder {
              int number;
              Holder() : number{unknown} {}
              int fine() { return number; }
            };
            struct NoDefault { NoDefault(int); };
            void instantiates() { std::vector<NoDefault> values(3); }
            void branches(int n) {
            #ifdef NEVER
              if (n) {
            #else
              if (!n) {
            #endif
                unknown("}");
              }
            }
            __global__ void kernel() {
            #ifdef __CUDA_ARCH__
              unknown();
            #endif
            }
            int survivor() { return Holder().fine(); }
            void unclosed() {
            """)
        lost = ["uses_global", "Holder::Holder", "instantiates", "branches", "kernel", "unclosed"]
        self.assertEqual(self.gaps(), [("region", None)] + [("function", name) for name in lost])

    def test_sides_get_copies_of_their_own(self):
        self.write("a.cu", "inline void drop(void *p) { cudaFree(p); }\n__global__ void kernel() {}\n" + BROKEN)
        self.assertEqual(self.gaps(), [("function", "broken")])

    def test_missing_header_alone_is_a_notice(self):
        self.write("a.cu", '#include <absent/one.h>\n#include "../two.h"\n' + CLEAN)
        self.assertEqual(self.gaps(), [])
        self.assertEqual(len(self.notices("missing-header")), 2)

    def test_gap_names_the_missing_header(self):
        self.write("a.cu", "#include <absent.h>\nvoid f() { from_absent(); }\n")
        self.assertIn("`absent.h`", self.report()["gaps"][0]["remedy"])

    def test_uncalled_methods_are_analysed_in_place(self):
        method = upload().split("\n", 1)[1].replace("\n", " ")
        self.write("a.cu", f"struct Library {{\n  {method}\n}};\n")
        finding, = self.report()["findings"]
        self.assertEqual((finding["line"], finding["column"]), (2, method.index("cudaFree") + 3))

    def test_function_without_code_is_named(self):
        self.write("a.cu", "template <class T> void drop(T *p) { cudaFree(p); }\n"
                   "inline void keep(int *p) { cudaFree(p); }\n")
        message, = self.notices("not-analysed")
        self.assertIn("`drop`", message)


class Saving(FrontTest):
    def test_line_ends_marks_and_odd_paths_change_nothing(self):
        text = '#include "size.h" // caf\xe9\n' + BROKEN + upload().replace("void upload", "inline void upload")
        odd = "a b, $c #d \xe9'"
        forms = {"plain": text.encode(), odd: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode("latin-1")}
        results = []
        for folder, content in forms.items():
            self.write(f"{folder}/src/a.cu", content)
            self.write(f"{folder}/inc/size.h", "")
            results.append(self.report(cwd=self.folder / folder))
        self.assertEqual(results[0], results[1])
        self.assertEqual([gap["function"] for gap in results[0]["gaps"]], ["broken"])

    def test_utf16_is_named(self):
        self.write("a.cu", CLEAN.encode("utf-16"))
        self.assertIn("UTF-8", self.report()["gaps"][0]["remedy"])


class Workers(FrontTest):
    """A script stands in front of clang, to count its runs and to misbehave on one file."""

    def setUp(self):
        super().setUp()
        self.write("tree/good.cpp", '#include "size.h"\n' + CLEAN.replace("32", "SIZE"))
        self.write("tree/size.h", "#define SIZE 32\n")
        (self.folder / "tmp").mkdir()
        self.log = self.write("log", "")
        clang = shutil.which("clang-22")
        script = f'echo >> {self.log}\ncase "$*" in *bad.cpp) eval "$TROUBLE";; esac\nexec {clang} "$@"'
        self.write("bin/clang-22", f"#!/bin/sh\n{script}\n").chmod(0o755)
        self.environment = {**ENVIRONMENT, "PATH": f"{self.folder}/bin:{os.environ['PATH']}",
                            "XDG_CACHE_HOME": str(self.folder / "cache"), "TMPDIR": str(self.folder / "tmp")}

    def check(self, *arguments, trouble="", **environment):
        """The report, and how often clang ran."""
        self.log.write_text("")
        report = self.report("tree", *arguments, env={**self.environment, "TROUBLE": trouble, **environment})
        self.assertEqual(list((self.folder / "tmp").iterdir()), [])
        return report, len(self.log.read_text())

    def test_deaths_cost_one_file_and_are_not_kept(self):
        self.write("tree/bad.cpp", upload(function="other", before_release="cudaMemset(buffer, 0, 32);"))
        self.check("--exclude", "bad.cpp")
        for trouble, arguments, cause in (("kill -SEGV $$", [], "clang crashed"),
                                          ("kill -KILL $PPID; exit", [], "worker"),
                                          ("exec sleep 60", ["--timeout", "1"], "time limit of 1 s")):
            gap, = self.check(*arguments, trouble=trouble)[0]["gaps"]
            self.assertEqual((gap["path"], gap["scope"]), ("tree/bad.cpp", "file"))
            self.assertIn(cause, gap["cause"])
        self.assertEqual(self.check()[0]["gaps"], [])

    @unittest.skipIf(IS_SANITIZED, "there is no limit on memory")
    def test_memory_limit(self):
        doubling = "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(24))
        self.write("tree/bad.cpp", f"#define M0 0,\n{doubling}int big[] = {{M24}};\n" + CLEAN)
        gap, = self.check("--max-memory", "150")[0]["gaps"]
        self.assertIn("memory limit of 150 MB", gap["cause"])

    def test_cache_follows_every_input(self):
        first, runs = self.check()
        self.assertEqual((first["gaps"], runs), ([], 1))
        self.assertEqual(self.check(), (first, 0))
        self.assertEqual(self.check("--no-cache"), (first, 1))
        self.assertEqual(self.check("--", "-DOTHER"), (first, 1))
        for entry in (self.folder / "cache/seep/results").iterdir():
            content = bytearray(entry.read_bytes())
            content[len(content) // 2] ^= 1
            entry.write_bytes(content)
        self.assertEqual(self.check(), (first, 1))
        self.write("tree/size.h", "#define SIZE xx\n")
        self.assertTrue(self.check()[0]["gaps"])
        (self.folder / "tree/size.h").unlink()
        self.assertIn("size.h", self.check()[0]["gaps"][0]["remedy"])
        self.write("tree/include/size.h", "#define SIZE 32\n")
        self.assertEqual(self.check()[0], first)

    def test_damaged_precompiled_header_is_rebuilt(self):
        self.write("tree/a.cu", "int number;\n")
        first, _ = self.check()
        header, = (self.folder / "cache/seep/precompiled").glob("*.pch")
        header.write_bytes(header.read_bytes()[:1000])
        self.write("tree/a.cu", "int other;\n")
        self.assertEqual(self.check()[0], first)

    def test_nothing_is_written_in_the_tree(self):
        self.write("tree/bad.cpp", "#include <absent.h>\n" + BROKEN)
        before = sorted((self.folder / "tree").rglob("*"))
        first, _ = self.check()
        self.assertEqual(self.check(XDG_CACHE_HOME=str(self.folder / "tree/cache"))[0], first)
        self.assertEqual(self.check(XDG_CACHE_HOME=str(self.log))[0], first)
        self.assertEqual(sorted((self.folder / "tree").rglob("*")), before)

    def test_interrupted_run_leaves_nothing(self):
        self.write("tree/bad.cpp", CLEAN)
        environment = {**self.environment, "TROUBLE": "exec sleep 60"}
        with subprocess.Popen([SEEP, "check", "tree/bad.cpp"], cwd=self.folder, env=environment) as run:
            self.wait_for(self.log.read_text)
            run.send_signal(signal.SIGTERM)
        self.wait_for(lambda: not list((self.folder / "tmp").iterdir()))
