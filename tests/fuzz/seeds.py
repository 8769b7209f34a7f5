"""The seeds of each fuzz target, made from the project's own cases, fixtures, models and documentation."""

import io
import json
import os
import random
import re
import subprocess
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGES, GPU, FIXTURES = ROOT / "tests/cases/packages", ROOT / "tests/cases/gpu", ROOT / "tests/fixtures"
Files = Mapping[str, bytes]

COMPILE = ("clang-22 -x cuda -w -S -emit-llvm -g -fstandalone-debug -Xclang -debug-info-kind=standalone -O1 -Xclang "
           "-disable-llvm-passes -Xclang -disable-lifetime-markers -fno-strict-aliasing -fno-discard-value-names "
           "-nocudainc -nocudalib --cuda-path=/nonexistent --cuda-gpu-arch=sm_90 --cuda-feature=+ptx88 -Xclang "
           "-target-sdk-version=12.9 --target=x86_64-linux-gnu -o -").split()
BUILD_FILES = {
    "CMakeLists.txt": b'set(CMAKE_CUDA_STANDARD 20)\nset(BITS 256)\nif(FAST)\n  add_definitions(-DFAST)\nendif()\n'
                      b'add_executable(a a.cu)\ntarget_compile_definitions(a PRIVATE "KEY_BITS=${BITS}")\n'
                      b'target_include_directories(a PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/include) # Ours.\n',
    "Makefile": b"BITS ?= 256\nifeq ($(FAST),1)\nFLAGS += -DFAST\nendif\nFLAGS := -DKEY_BITS=$(BITS) \\\n  -Iinclude\n"
                b"a: a.cu\n\tnvcc $(FLAGS) -std=c++17 -arch=sm_80 a.cu\n",
    "a.vcxproj": b"<Project><ClCompile><PreprocessorDefinitions>A;B=1;%(PreprocessorDefinitions)"
                 b"</PreprocessorDefinitions><AdditionalIncludeDirectories>$(ProjectDir)..\\include"
                 b"</AdditionalIncludeDirectories></ClCompile></Project>\n",
    "setup.py": b'import os, sys\nfrom torch.utils.cpp_extension import CUDAExtension\nmacros = [("BITS", 256)]\n'
                b'if sys.platform == "win32" or not os.getenv("FAST", "0") == "1":\n    macros += [("SLOW", None)]\n'
                b'elif torch.cuda.is_available():\n    flags.append("-DFAST" if D else f"-DB={1}")  # Ours.\n'
                b'else:\n    undefs = [r"""A"""]\nsetup(ext_modules=[CUDAExtension("a", ["a.cu"], macros=macros,\n'
                b'    include_dirs=[os.path.join(HERE, "include"), Path(__file__).parent / "."],\n'
                b'    extra_compile_args={"nvcc": ["-std=c++17", "-U__CUDA_NO_HALF_OPERATORS__", "-I" + HERE]})])\n',
    "compile_commands.json": json.dumps([
        {"directory": ".", "file": "a.cu", "command": "nvcc -x cu -DA='\"b\"' -I include --options-file flags -gencode "
                                                      "arch=compute_80,code=sm_80 -Xcompiler=-mavx2,-DC -c a.cu"},
        {"directory": ".", "file": "b.cpp", "arguments": ["c++", "-std=gnu++20", "-isystem", "s", "-UA", "@flags"]},
    ], indent=1).encode(),
}
ERRORS = ("error: use of undeclared identifier '{}'", "fatal error: '{}.h' file not found", "error: expected ')'",
          "error: redefinition of '{}'", "note: previous declaration is here", "error: expected expression",
          "error: __device__ function '{}' cannot overload __host__ function",
          "error: invalid % escape in inline assembly",
          "error: initialization is not supported for __shared__ variables",
          "error: variable-sized object may not be initialized", "error: no member named '{}' in 'at::Tensor'",
          "error: no member named '{}' in namespace 'torch'", "error: reference to __host__ function '{}'",
          "error: too many arguments to function call\n$PWD/torch/tensor.h:1:1: note: '{}' declared here",
          "note: in instantiation of function template specialization '{}<int>' requested here")


def joined(files: Files) -> bytes:
    """As input_write_tree reads it."""
    return b"".join(b"==> %s <==\n%s\n" % (name.encode(), text.rstrip(b"\n")) for name, text in files.items())


def files_of(case: Path) -> Files:
    if case.is_file():
        return {"a" + case.suffix: case.read_bytes()}
    return {str(path.relative_to(case)): path.read_bytes() for path in sorted(case.rglob("*")) if path.is_file()}


def package_cases(folder: str, *suffixes: str) -> Iterator[bytes]:
    fixtures = [path for path in sorted(FIXTURES.glob("syntax/*")) if path.suffix in suffixes]
    return (joined(files_of(case)) for case in fixtures + sorted((PACKAGES / folder).iterdir()))


def shell() -> Iterator[bytes]:
    starter = b'{"name": "a", "scripts": {"install": "sh a.sh"}}'
    for script in sorted([*FIXTURES.glob("syntax/*.sh"), *PACKAGES.rglob("*.sh")]):
        yield joined({"package.json": starter, "a.sh": script.read_bytes()})
    for case in sorted(PACKAGES.glob("*/*/")):
        files = files_of(case)
        if any(re.search(r"\.(json|toml|gyp|pth|mod)$", name) for name in files):
            yield joined(files)
        for command in json.loads(files.get("package.json", b"{}")).get("scripts", {}).values():
            yield joined({**files, "package.json": starter, "a.sh": command.encode()})


def manifests() -> Iterator[bytes]:
    return (path.read_bytes() for path in sorted(PACKAGES.rglob("*")) if path.suffix in (".json", ".toml", ".gyp"))


def tarred(files: Files, compression: str, form: int) -> bytes:
    buffer = io.BytesIO()
    with tarfile.TarFile.open(None, "w:" + compression, buffer, format=form) as archive:
        for kind, name in ((tarfile.SYMTYPE, "soft.js"), (tarfile.LNKTYPE, "é" * 60 * (form != 0) + "hard.py")):
            link = tarfile.TarInfo(name)
            link.type, link.linkname = kind, next(iter(files))
            archive.addfile(link)
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text))
    return buffer.getvalue()


def zipped(files: Files, method: int) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


def archives() -> Iterator[bytes]:
    for index, case in enumerate(sorted(PACKAGES.glob("*/*/"))):
        files = files_of(case)
        yield tarred(files, ("", "gz", "", "xz", "", "bz2")[index % 6], index // 2 % 3)
        yield zipped({**files, "inner.whl": zipped({"é.left": b"", "a.so": b"\x7fELF\0"}, 0)}, index % 2 * 8)


def errors_in(text: bytes, choice: random.Random) -> bytes:
    """What clang might say of some of its tokens."""
    tokens = [(number, token) for number, line in enumerate(text.decode("latin-1").split("\n"), 1)
              for token in re.finditer(r"\w+|\S", line.partition("//")[0])]
    return "".join(f"$PWD/a.cu:{number}:{token.start() + 1}: {choice.choice(ERRORS).format(token[0])}\n"
                   for number, token in choice.sample(tokens, min(len(tokens), 8))).encode()


def sources() -> Iterator[bytes]:
    choice = random.Random(0)
    for case in sorted(GPU.rglob("*.cu"))[::4] + sorted(FIXTURES.rglob("*.cu")):
        text, name = case.read_bytes(), choice.choice(list(BUILD_FILES))
        yield joined({"a.cu": text, "errors": errors_in(text, choice), name: BUILD_FILES[name], "flags": b"-DD -I.\n",
                      "torch/tensor.h": b""})
    yield from (joined(files_of(case)) for case in sorted(GPU.glob("*/*/")))


def module(case: Path, side: str) -> bytes:
    """Without the debug information of the headers' `using` lines, which is most of it."""
    headers = ROOT / "models/include"
    made = subprocess.run([*COMPILE, f"--cuda-{side}-only", f"-isystem{headers}/cuda", "-include",
                           f"{headers}/prelude/base.h", f"-ffile-prefix-map={headers}=/system", str(case)],
                          capture_output=True).stdout
    return subprocess.run(["opt-22", "-S"], input=re.sub(rb", imports: !\d+", b"", made), capture_output=True).stdout


def modules() -> Iterator[bytes]:
    yield joined(files_of(FIXTURES / "ir/instructions.ll"))
    library = re.compile(rb"#include <[^.]*>|thrust|cub/")
    for case in [case for case in sorted(GPU.glob("*/*.cu")) if not library.search(case.read_bytes())][::12]:
        sides = ["host", "device"] if b"__global__" in case.read_bytes() else ["host"]
        yield joined({f"{side}.ll": module(case, side) for side in sides})


def report(build: Path, case: Path, *arguments: str) -> bytes:
    return subprocess.run([build / "seep", "check", "--no-cache", "--format", "json", *arguments, case.name],
                          cwd=case.parent, env={**os.environ, "SEEP_CUDA_PATH": "none"}, capture_output=True).stdout


def fresh_reports(build: Path) -> Iterator[bytes]:
    cases = sorted(GPU.glob("*/*.cu"))[::80] + sorted(PACKAGES.glob("*/*/"))[::8]
    return (report(build, case) for case in cases)


def reports(build: Path) -> Iterator[bytes]:
    released = {path.name: path.read_bytes() for path in sorted(FIXTURES.glob("stored/*.json"))}
    yield joined(released)
    for case in sorted(PACKAGES.glob("*/*/"))[::16]:
        yield joined({f"{number}.json": report(build, case, "--shard", f"{number}/2") for number in (1, 2)})
        yield joined({"a.jsonl": report(build, case, "--format", "jsonl")})
    yield from (joined({"a.json": text}) for text in fresh_reports(build))


def packed(build: Path, suffix: str, text: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a" + suffix).write_bytes(text)
        return subprocess.run([build / "seep-replay", "--pack", Path(folder, "a" + suffix)], check=True,
                              stdout=subprocess.PIPE).stdout


def stored(build: Path) -> Iterator[bytes]:
    paths = [path for path in sorted(FIXTURES.rglob("*")) if path.suffix in (".ll", ".js", ".py", ".rs", ".go")]
    yield from (packed(build, path.suffix, path.read_bytes()) for path in [FIXTURES / "stored/report.json", *paths])
    yield packed(build, ".ll", subprocess.check_output(["clang-22", "-w", "-S", "-emit-llvm", "-g", "-o", "-",
                                                        str(FIXTURES / "ir/classes.cpp")]))
    yield from (packed(build, ".json", text) for text in fresh_reports(build))


def examples(language: str) -> Iterator[bytes]:
    for page in sorted(ROOT.glob("docs/*.md")):
        yield from re.findall(b"```%s\n(.*?)```" % language.encode(), page.read_bytes(), re.DOTALL)


def graphs() -> Iterator[bytes]:
    yield from (text for text in examples("text") if text.startswith(b"seep-graph"))
    choice = random.Random(0)
    forms = ("source {}", "sink {}", "sink {} a", "sanitizer {} a", "jump {} {}", *["edge {} {}", "call {} {} {}",
                                                                                    "return {} {} {}"] * 3)
    for nodes in range(2, 200, 6):
        lines = [choice.choice(forms).format(*choice.choices(range(nodes), k=2), choice.randrange(3))
                 for _ in range(3 * nodes)]
        yield "\n".join(["seep-graph 1", f"nodes {nodes}", *lines]).encode()


def configurations() -> Iterator[bytes]:
    """The documented examples, and the built-in rows some lines at a time, as a user would write them."""
    yield from examples("yaml")
    for path in sorted(ROOT.glob("models/**/*.yaml")):
        text = path.read_text()
        rows = re.findall(r"^ *(- \{(?:name|call).*\})$", text, re.MULTILINE)
        language = re.search(r"^language: (\w+)", text, re.MULTILINE)
        head = f"libraries:\n  - language: {language[1]}\n    rows:\n" if language else "functions:\n"
        for start in range(0, len(rows), 60):
            yield ("version: 1\n" + head + "".join(f"      {row}\n" for row in rows[start:start + 20])).encode()


SEEDS: dict[str, Callable[[Path], Iterable[bytes]]] = {
    "javascript": lambda _: package_cases("js", ".js", ".ts", ".tsx"),
    "python": lambda _: package_cases("python", ".py"),
    "rust": lambda _: package_cases("rust", ".rs"),
    "go": lambda _: package_cases("go", ".go"),
    "shell": lambda _: shell(),
    "manifest": lambda _: manifests(),
    "archive": lambda _: archives(),
    "sources": lambda _: sources(),
    "llvm": lambda _: modules(),
    "stored": stored,
    "report": reports,
    "graph": lambda _: graphs(),
    "config": lambda _: configurations(),
}
