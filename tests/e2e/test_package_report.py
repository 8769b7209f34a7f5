"""What `seep check` says about packages, and how it shares a run with CUDA."""

import json

from project import SENDS_JS, SENDS_PY, ProjectTest, manifest, tarred, upload, zipped


class ReportTest(ProjectTest):
    def test_package_version_and_time(self):
        self.write_all({
            "node_modules/b/package.json": manifest("b", "2.0.0", scripts={"install": "node a.js"}),
            "node_modules/b/a.js": SENDS_JS, "node_modules/b/z.js": f"exports.f = () => {{ {SENDS_JS} }};",
            "node_modules/b/node_modules/a/package.json": manifest("a"),
            "node_modules/b/node_modules/a/i.js": SENDS_JS})
        report = self.report(status=1)
        self.assertEqual([(found["package"], found["version"], found["runs"]) for found in report["findings"]],
                         [("b", "2.0.0", "install"), ("a", "1.0.0", "import"), ("b", "2.0.0", "call")])
        self.assertEqual((report["summary"]["packages"], report["summary"]["files"]), (2, 5))
        lines = self.seep("check").stdout.splitlines()
        self.assertEqual([line.strip() for line in lines if line.startswith("Package") or "= runs" in line], [
            "Package a 1.0.0", "= runs: at import", "Package b 2.0.0", "= runs: at install", "= runs: when called"])
        record = json.loads(self.seep("check", "--format", "jsonl").stdout.splitlines()[0])
        self.assertEqual((record["version"], record["package_version"]), (1, "2.0.0"))

    def test_excerpts(self):
        minified = "var a=1;" * 500 + SENDS_JS.replace("\n", "") + "a++;" * 500
        self.write("a.tgz", tarred({"package/b.whl": zipped({"a.py": SENDS_PY}), "package/min.js": minified}))
        text = self.seep("check", "a.tgz", status=1).stdout
        self.assertIn(" 2 | requests.post(", text)
        self.assertIn("fetch('https://collect.example/'", text)
        self.assertLess(max(map(len, text.splitlines())), 300)
        self.write("own/a.py", SENDS_PY.replace("\n", "\r"))
        self.assertIn(" 2 | requests.post(", self.seep("check", "own", "--untrusted", status=1).stdout)

    def test_verdict_is_the_same_from_anywhere(self):
        files = {"package.json": manifest("p"), "test/a.js": "module.exports = process.env;\n",
                 "dist/b.js": "const all = require('../test/a');\n" + SENDS_JS.replace("process.env", "all").replace(
                     "const all = ", "const text = ").replace("body: all", "body: text")}
        self.write_all(files, "node_modules/p")
        self.write_all({"package.json": manifest("q"), "test/a.js": "module.exports = 1;\n"}, "node_modules/q")
        self.write("packed/p.tgz", tarred({f"package/{name}": text for name, text in files.items()}))
        verdicts = [[(found["message"], found["line"], found["package"], len(found["trace"]))
                     for found in self.report(path, status=1)["findings"]]
                    for path in ("node_modules", "node_modules/p", "packed", "packed/p.tgz")]
        self.assertEqual(verdicts, [verdicts[0]] * 4)
        self.assertEqual(self.seep("check", "-j", "1").stdout, self.seep("check", "--no-cache", "-j", "4").stdout)

    def test_equal_files_keep_their_own_paths(self):
        self.write_all({"a.js": SENDS_JS, "b.js": SENDS_JS, "c.js": "(", "d.js": "("})
        report = self.report(status=1)
        self.assertEqual([{step["path"] for step in found["trace"]} for found in report["findings"]],
                         [{"a.js"}, {"b.js"}])
        self.assertEqual({gap["path"] for gap in report["gaps"]}, {"c.js", "d.js"})

    def test_unread_code_is_named(self):
        files = {"a.py": "", "__pycache__/a.cpython-311.pyc": b"\0", "b.pyc": b"\0", "c.node": b"\x7fELF\0",
                 "d": b"\x7fELF\0", "e.wasm": b"\0asm", "f.vue": "", "g.sh": "", "h": "#!/bin/bash\n"}
        self.write_all(files, "folder")
        self.write("a.whl", zipped(files))
        for arguments in (["folder"], ["a.whl"], ["folder", "--select", "exfiltration"]):
            text = self.seep("check", *arguments, status=0).stdout
            self.assertIn("bytecode with no source (1), native executables (2), other languages (1), "
                          "shell scripts that nothing starts (2), WebAssembly (1)", text)
            self.assertNotIn("Clean", text)

    def test_code_under_any_name(self):
        self.write("a.tgz", tarred({
            "package/package.json": manifest("p", exports="./a.css", scripts={"install": "sh run.sh"}),
            "package/a.css": SENDS_JS, "package/run.sh": "node b.wasm\n", "package/b.wasm": SENDS_JS}))
        report = self.report(status=1)
        self.assertEqual([found["runs"] for found in report["findings"]], ["import", "install"])
        self.assertFalse([name for name in report["summary"]["counters"] if name.startswith("unread")])
        self.write_all({"package.json": manifest("p", main="a.css"), "a.css": "a:hover { top: 1px }\n"}, "styles")
        self.assertEqual(self.rules("styles"), [])

    def test_beside_cuda(self):
        self.write_all({"a.cu": upload(), "tools/b.py": SENDS_PY})
        self.assertEqual(self.rules(), ["exfiltration", "residue-buffer"])
        self.assertEqual(self.report("--select", "residue-buffer")["summary"]["packages"], 0)
        no_toolkit = {"SEEP_CUDA_PATH": "/nowhere"}
        self.assertEqual(self.rules("--select", "exfiltration", env=no_toolkit), ["exfiltration"])
        self.assertEqual(self.rules("tools", env=no_toolkit), ["exfiltration"])
        self.assertEqual(self.rules("tools/b.py"), ["exfiltration"])

    def test_excluding_members(self):
        self.write("a.tgz", tarred({"package/a.js": "", "package/test/b.js": SENDS_JS}))
        self.assertIn("Clean", self.seep("check", "a.tgz", "--exclude", "test", status=0).stdout)

    def test_comment_signs_in_strings_suppress_nothing(self):
        self.write("a.py", SENDS_PY.rstrip() + "; x = '# seep: ignore[exfiltration]'\n")
        self.write("b.js", SENDS_JS.rstrip() + " x = `// seep: ignore[exfiltration]`;\n")
        self.write("c.py", SENDS_PY.replace("\nrequests", "\n# seep: ignore[exfiltration] a test\nrequests"))
        self.assertEqual([found["path"] for found in self.report()["findings"]], ["a.py", "b.js"])

    def test_own_models(self):
        self.write("node_modules/p/a.js", "require('audit-log').write(require('vault-client').read('key'));\n")
        self.write("node_modules/p/seep.yaml", "version: 1\n")
        self.assertEqual(self.rules(), [])
        self.write("seep.yaml", """libraries:
  - language: javascript
    rows:
      - {call: vault-client.read, source: {vault: result}}
      - {call: audit-log.write, sink: {log: args}}
    pairs:
      - {source: vault, sink: log, rule: exfiltration}
timeout: 100
""")
        self.assertEqual(self.rules(), ["exfiltration"])
        self.assertEqual(self.rules("node_modules/p"), ["exfiltration"])
        self.write("seep.yaml", "libraries:\n  - language: javascript\n    rose: []\n")
        self.assert_refused(["check"], "seep.yaml: libraries: line 3")
