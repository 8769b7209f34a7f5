"""Which files are compiled, and with which flags."""

import json
import os
import subprocess

from project import CLEAN, ENVIRONMENT, ProjectTest, upload

USES_CUDA = "#include <cuda_runtime.h>\n"


def demands(condition):
    """A file that has a gap unless the preprocessor's condition holds."""
    return f"#if !({condition})\n#error unmet\n#endif\nvoid function() {{}}\n"


class InputTest(ProjectTest):
    def summary(self, *arguments, **options):
        report = self.report(*arguments, **options)
        self.assertEqual(report["gaps"], [])
        return report["summary"]

    def notices(self, kind, *arguments):
        return [notice["message"] for notice in self.summary(*arguments)["notices"] if notice["kind"] == kind]


class Choice(InputTest):
    def test_plain_files_come_only_with_their_program(self):
        self.write("gpu/run.cu", "void derive(char *);\nvoid run(char *out) { derive(out); }\n")
        self.write("gpu/derive.cpp", "void derive(char *out) { *out = 1; }\n")
        self.write("app/main.cpp", "void run(char *);\nint main() { char out; run(&out); }\n")
        self.write("api/direct.c", USES_CUDA + "void wait_all(void) { cudaDeviceSynchronize(); }\n")
        self.write("tools/unrelated.cpp", "int main() { return does_not_compile; }\n")
        self.assertEqual(self.summary()["files"], 4)

    def test_included_source_is_compiled_once(self):
        self.write("part.cu", "Number twice(Number n) { return 2 * n; }\n")
        self.write("whole.cu", 'typedef int Number;\n#include "part.cu"\n')
        self.assertEqual(self.summary()["files"], 1)

    def test_included_program_is_a_program_too(self):
        self.write("train.cu", "#ifndef TESTING\nint main() {}\n#endif\n")
        self.write("test.cu", '#define TESTING\n#include "train.cu"\nint main() {}\n')
        self.assertEqual(self.summary()["files"], 2)

    def test_header_that_nothing_includes(self):
        self.write("library.cuh", upload().replace("void upload", "inline void upload"))
        self.write("constants.h", "#define SIZE 4\n")
        self.assertEqual(self.summary()["files"], 1)
        self.assertEqual(self.rules(), ["residue-buffer"])

    def test_unread_code_is_counted(self):
        self.write("a.cl", "")
        self.write("b.cpp", "void f(void **p) { hipMalloc(p, 4); }\n")
        self.write("c.py", "@triton.jit\ndef kernel(): pass\n")
        self.write("program", b"\x7fELF....")
        self.write("node_modules/package/d.cu", "not compiled")
        self.write("build/CMakeFiles/CMakeCUDACompilerId.cu", "not even seen")
        summary = self.summary()
        self.assertEqual(summary["files"], 1)  # The package rules read c.py, but not as a kernel.
        for kind in ("opencl", "hip", "triton", "native", "untrusted"):
            self.assertEqual(summary["counters"][f"unread_{kind}"], 1, kind)

    def test_untrusted_input_is_not_compiled(self):
        self.write("a.cu", "not compiled")
        self.assertEqual(self.summary("--untrusted")["counters"]["unread_untrusted"], 1)

    def test_excludes(self):
        self.write("src/old/a.cu", "broken")
        self.write("src/b.cu", CLEAN)
        for glob in ("old", "old/", "src/old", "./src/old", "**/old/**", "a.cu", "*/a.*"):
            self.assertEqual(self.summary("--exclude", glob)["files"], 1, glob)

    def test_links_out_of_the_tree_are_not_followed(self):
        outside = self.write("outside/a.cu", CLEAN)
        self.write("inside/b.cu", CLEAN)
        (self.folder / "inside/link.cu").symlink_to(outside)
        (self.folder / "inside/folder").symlink_to(outside.parent)
        (self.folder / "inside/loop").symlink_to(".")
        os.mkfifo(self.folder / "inside/pipe.cu")
        report = self.report("inside")
        self.assertEqual(report["summary"]["files"], 1)
        self.assertEqual([gap["path"] for gap in report["gaps"]], ["inside/link.cu"])

    def test_named_paths(self):
        self.assert_refused(["check", "absent.cu"], "absent.cu")
        self.write("notes.txt", "")
        self.assertIn("kind of file", self.report("notes.txt")["gaps"][0]["cause"])

    def test_modules(self):
        self.write("good.ll", "define void @function() {\n  ret void\n}\n")
        self.write("bad.bc", b"BC\xc0\xde and no more")
        report = self.report()
        self.assertEqual(report["summary"]["files"], 2)
        self.assertEqual([gap["path"] for gap in report["gaps"]], ["bad.bc", "good.ll"])

    def test_module_without_debug_information_is_a_gap(self):
        for triple, flag in (("x86_64-linux-gnu", "-fstandalone-debug"), ("nvptx64-nvidia-cuda", "-debug-info-kind")):
            self.write("bare.ll", f'target triple = "{triple}"\ndefine void @function() {{\n  ret void\n}}\n')
            (gap,) = self.report(status=3)["gaps"]
            self.assertIn("marks are missing", gap["cause"])
            self.assertIn(flag, gap["remedy"])

    def test_module_with_debug_information_is_complete(self):
        self.write("source.txt", "int twice(int number) { return 2 * number; }\n")
        command = "clang-22 -x c -g -fstandalone-debug -c -emit-llvm source.txt -o full.bc"
        subprocess.run(command.split(), cwd=self.folder, check=True)
        self.assertEqual(self.rules("full.bc"), [])

    def test_empty_module_is_nothing_to_check(self):
        self.write("empty.ll", "")
        self.assertIn("Nothing to check", self.seep("check", "empty.ll").stdout)


class Guessing(InputTest):
    def test_nearest_header_wins(self):
        for program, size in (("one", 1), ("two", 2)):
            self.write(f"{program}/include/params/size.h", f"#define SIZE {size}\n")
            self.write(f"{program}/src/a.cu", "#include <params/size.h>\n" + demands(f"SIZE == {size}"))
        self.assertEqual(self.notices("missing-header"), [])

    def test_headers_of_the_project_around_the_named_folder(self):
        self.write(".git/HEAD", "")
        self.write("common/size.h", "#define SIZE 1\n")
        self.write("samples/first/a.cu", '#include "size.h"\n' + demands("SIZE"))
        self.assertEqual(self.summary("samples/first")["files"], 1)

    def test_names_spelt_for_windows(self):
        self.write("common/Size.h", "#define SIZE 1\n")
        self.write("common/width.h", "#define WIDTH 1\n")
        self.write("src/a.cu", '#include "size.H"\n#include "..\\common\\width.h"\n' + demands("SIZE && WIDTH"))
        self.assertEqual(self.notices("missing-header"), [])

    def test_project_header_does_not_hide_a_standard_one(self):
        self.write("util/time.h", "#error the wrong one\n")
        self.write("util/size.h", "")
        self.write("a.cpp", USES_CUDA + "#include <size.h>\n#include <time.h>\nvoid f() { cudaFree(0); time(0); }\n")
        self.assertEqual(self.summary()["files"], 1)

    def test_cmake(self):
        self.write("CMakeLists.txt", 'set(WAYS 4)\nadd_definitions(-DWAYS=${WAYS})\nadd_library(two a.cu)\n'
                   'target_compile_definitions(two PRIVATE MODE=2 HOME="${CMAKE_SOURCE_DIR}/data")\n'
                   'add_library(other b.cu)\ntarget_compile_definitions(other PRIVATE OTHER)\n'
                   'if(DEBUG)\n  add_definitions(-DVERBOSE)\nendif()\n# add_definitions(-DOLD)\n')
        self.write("a.cu", "const char *home = HOME;\n"
                   + demands("WAYS == 4 && MODE == 2 && !OTHER && !VERBOSE && !OLD"))
        self.assertEqual(self.notices("guessed-macro"), [])

    def test_makefile(self):
        self.write("Makefile", "BITS ?= 256\r\nNVCCFLAGS = -O2 \\\r\n  -DBITS=$(BITS)\r\n"
                   "ifdef X\r\nCFLAGS += -DX\r\nendif\r\n")
        self.write("src/a.cu", demands("BITS == 256 && !X"))
        self.assertEqual(self.notices("guessed-macro"), [])

    def test_macro_that_the_build_may_give_is_tried(self):
        self.write("vs/app.vcxproj", "<Defines>WIN32;LEVEL=3;%(Defines)</Defines>")
        self.write("a.cu", demands("LEVEL == 3 && !WIN32"))
        self.assertIn("-DLEVEL=3", self.notices("guessed-macro")[0])

    def test_gap_names_a_missing_macro(self):
        self.write("params.h", "#if SCHEME_MODE == 2\n#define ROWS 4\n#elif SCHEME_MODE == 3\n#define ROWS 6\n#endif\n")
        self.write("a.cu", '#include "params.h"\nint rows() { return ROWS; }\n')
        self.assertIn("-DSCHEME_MODE=", self.report()["gaps"][0]["remedy"])
        self.summary("--", "-DSCHEME_MODE=3")


class Database(InputTest):
    def database(self, name, **entry):
        self.write(name, json.dumps([{"directory": str(self.folder / "build"), "file": "../a.cu", **entry}]))

    def test_flags_of_nvcc(self):
        self.write("far/size.h", "#define SIZE 2\n")
        self.write("z/size.h", "#define SIZE 3\n")
        self.write("build/includes.rsp", '-I"../z"\n')
        self.write("a.cu", "#include <size.h>\n#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ != 860\n#error\n#endif\n"
                   "__global__ void kernel() {}\n"
                   + demands("SIZE == 3 && A == 1 && B == 2 && HOST && !GONE && CUDA_API_PER_THREAD_DEFAULT_STREAM"))
        self.database("build/compile_commands.json", command="nvcc --options-file includes.rsp -DA,B=2 -DGONE -U GONE "
                      "-Xcompiler=-fPIC,-DHOST -gencode arch=compute_70,code=sm_70 --default-stream per-thread "
                      '"--generate-code=arch=compute_86,code=[compute_86,sm_86]" -x cu -c ../a.cu -o a.o')
        self.assertIn("sm_86", self.notices("toolkit")[0])

    def test_only_allowed_flags_pass(self):
        compiler = self.write("build/compiler", f"#!/bin/sh\ntouch {self.folder}/ran\n")
        compiler.chmod(0o755)
        self.write("a.cu", demands("KEPT"))
        self.database("elsewhere/compile_commands.json", arguments=[
            str(compiler), "-ccbin", str(compiler), "-fplugin=absent.so", "-MD", "-MF", f"{self.folder}/written",
            "-Xclang", "-load", "-Xclang", "absent.so", "-DKEPT", "../a.cu"])
        before = sorted(self.folder.rglob("*"))
        self.summary("-p", "elsewhere", "a.cu")
        self.assertEqual(sorted(self.folder.rglob("*")), before)

    def test_damaged(self):
        self.write("a.cu", CLEAN)
        self.assert_refused(["check", "-p", "build"], "compile_commands.json")
        self.write("build/compile_commands.json", '[{"file": 3}]')
        self.assert_refused(["check", "-p", "build"], "entry 1")
        self.assertEqual(len(self.notices("database")), 1)

    def test_unknown_flag_of_the_user_is_named(self):
        self.write("a.cu", CLEAN)
        self.assertIn("-fplugin=x.so", self.notices("ignored-flag", "--", "-O3", "-fplugin=x.so")[0])

    def test_wrong_toolkit_is_refused(self):
        self.write("a.cu", CLEAN)
        self.assert_refused(["check"], "SEEP_CUDA_PATH", env={**ENVIRONMENT, "SEEP_CUDA_PATH": str(self.folder)})
