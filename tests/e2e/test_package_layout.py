"""Where packages begin, what their installers start, and what their imports mean, as seep-dump-packages shows it."""

import json
import subprocess
from pathlib import Path

from project import SEEP, ProjectTest, manifest, tarred, zipped


class LayoutTest(ProjectTest):
    def dump(self, *paths, cwd="."):
        command = [Path(SEEP).with_name("seep-dump-packages"), *(paths or ["."])]
        return json.loads(subprocess.run(command, cwd=self.folder / cwd, capture_output=True, check=True).stdout)

    def owners(self, *paths):
        """The package of each file that has a language."""
        return {file["path"]: (package["name"], package["version"])
                for package in self.dump(*paths) for file in package["files"] if file["language"]}

    def starts(self, *paths):
        return sorted((start["path"], start["line"], start["file"] or start["text"].strip())
                      for package in self.dump(*paths) for start in package["starts"] if start["at_install"])

    def imports(self, path, *paths):
        return next(file["imports"] for package in self.dump(*paths) for file in package["files"]
                    if file["path"] == path)

    def assert_imports(self, path, expected, *paths):
        """`expected` has, for each import, its file, a list of them, or None."""
        found = self.imports(path, *paths)
        self.assertEqual({name: found[name]["files"] for name in expected},
                         {name: [files] if isinstance(files, str) else files for name, files in expected.items()})

    def assert_resolves(self, path, expected):
        self.write(path, "".join(f"import '{name}';\n" for name in expected))
        self.assert_imports(path, expected)


class NpmTest(LayoutTest):
    def test_packages_and_trust(self):
        self.write_all({
            "package.json": manifest("app"), "dist/package.json": '{"type": "module"}', "dist/a.js": "",
            ".git/hooks/b.js": "", "CMakeFiles/c.js": "", "types.d.ts": "", "qt.ts": "<?xml version='1.0'?>",
            "bin/tool": "#!/usr/bin/env node\n", "run.sh": "#!/bin/sh\n", "node_modules/bare/index.js": "",
            "node_modules/@scope/x/package.json": manifest("@scope/x", "2.0.0", main="main.dat"),
            "node_modules/@scope/x/main.dat": "", "node_modules/@scope/x/node_modules/y/index.js": ""})
        app = ("app", "1.0.0")
        self.assertEqual(self.owners(), {
            "dist/a.js": app, ".git/hooks/b.js": app, "CMakeFiles/c.js": app, "bin/tool": app,
            "node_modules/bare/index.js": ("bare", None), "node_modules/@scope/x/main.dat": ("@scope/x", "2.0.0"),
            "node_modules/@scope/x/node_modules/y/index.js": ("y", None)})
        self.assertEqual([package["name"] for package in self.dump() if package["is_trusted"]], ["app"])
        self.assertEqual([(package["name"], package["is_trusted"]) for package in self.dump(cwd="node_modules/bare")],
                         [("bare", False)])

    def test_starts(self):
        self.write("package.json", '\ufeff{"name": "a", "config": {"postinstall": "no"},\r\n"scripts": {\r\n'
                                   '"test": "jest",\r\n"post\\u0069nstall": "node \\"a b.js\\""}}')
        self.write("binding.gyp", "{ # comment\n'includes': ['more.gypi'],\n'a': ['<!@(node -p <(b))',],\n}")
        self.write("more.gypi", "{'actions': [{\n'action': ['sh', 'a b'],\n}], 'x': '<!([\"python\", \"c.py\"])'}")
        self.assertEqual(self.starts(), [("binding.gyp", 3, "node -p ${b}"), ("more.gypi", 2, "'sh' 'a b'"),
                                         ("more.gypi", 3, "'python' 'c.py'"), ("package.json", 4, 'node "a b.js"')])

    def test_imports(self):
        exports = {".": {"types": "./a.d.ts", "import": "./a.mjs", "default": "./a.cjs"}, "./parts/*": "./lib/*.js"}
        self.write_all({
            "package.json": manifest("app", exports="./b.js", imports={"#b": "./b.js", "#fs": {"node": "fs"}}),
            "tsconfig.json": '{"extends": "./base"}',
            "base.json": '{// aliases\n"compilerOptions": {"paths": {"@/*": ["./none/*", "./lib/*"],},},}',
            "b.js": "", "c.ts": "", "d/index.js": "", "e.json": "{}", "lib/f.tsx": "", "g.dat": "",
            "node_modules/old/package.json": manifest("old", main="lib"), "node_modules/old/lib/index.js": "",
            "node_modules/new/package.json": manifest("new", exports=exports), "node_modules/new/a.mjs": "",
            "node_modules/new/a.cjs": "", "node_modules/new/lib/p.js": "", "node_modules/events/index.js": "",
            "node_modules/.pnpm/p@1/node_modules/p/index.js": ""})
        (self.folder / "node_modules/p").symlink_to(".pnpm/p@1/node_modules/p")
        self.assert_resolves("lib/a.js", {
            "../b": "b.js", "../c.js": "c.ts", "../d": "d/index.js", "../e": "e.json", "../g.dat": "g.dat",
            "./none": None, "app": "b.js", "#b": "b.js", "@/f": "lib/f.tsx", "old": "node_modules/old/lib/index.js",
            "new": "node_modules/new/a.cjs", "new/parts/p": "node_modules/new/lib/p.js", "events": None, "#fs": None,
            "node:fs/promises": None, "p": "node_modules/.pnpm/p@1/node_modules/p/index.js"})
        libraries = {name: found["library"] for name, found in self.imports("lib/a.js").items()}
        self.assertEqual([libraries[name] for name in ("../b", "#fs", "node:fs/promises")], [None, "fs", "fs/promises"])
        self.write("m.mjs", "import 'new';\n")
        self.assert_imports("m.mjs", {"new": "node_modules/new/a.mjs"})

    def test_an_archive_does_not_see_its_neighbours(self):
        self.write("node_modules/b/index.js", "")
        self.write("a.tgz", tarred({"package/index.js": "import 'b'; import './link';", "package/real.txt": "",
                                    "package/link.js": Path("real.txt")}))
        self.assert_imports("a.tgz/package/index.js", {"b": None, "./link": "a.tgz/package/real.txt"})
        self.assertIn("a.tgz/package/real.txt", self.owners())


class PythonTest(LayoutTest):
    def test_installed_distributions(self):
        self.write_all({
            "one-1.0.dist-info/METADATA": "Name: one\r\nVersion: 1.0\r\n",
            "one-1.0.dist-info/RECORD": 'space/a.py,,\r\n"x,y.py",,\r\nuno/__init__.py,,\r\n../../outside.py,,\r\n',
            "two-2.egg-info/PKG-INFO": "Name: two\nVersion: 2\n", "two-2.egg-info/top_level.txt": "dos\n",
            "space/a.py": "", "space/b.py": "", "x,y.py": "", "uno/__init__.py": "", "uno/unlisted.py": "",
            "uno/setup.py": "", "dos.py": "import uno.unlisted, space.b\n", "stray.py": ""}, "site-packages")
        one = ("one", "1.0")
        self.assertEqual({path.removeprefix("site-packages/"): owner for path, owner in self.owners().items()}, {
            "space/a.py": one, "x,y.py": one, "uno/__init__.py": one, "uno/unlisted.py": one, "uno/setup.py": one,
            "dos.py": ("two", "2"), "space/b.py": ("space", None), "stray.py": ("stray.py", None)})
        self.assertEqual(self.starts(), [])
        self.assert_imports("site-packages/dos.py", {"uno.unlisted": "site-packages/uno/unlisted.py", "space": [],
                                                     "space.b": "site-packages/space/b.py"})

    def test_wheel_inside_an_archive(self):
        wheel = zipped({"w-3.dist-info/METADATA": "Name: w\nVersion: 3\n", "né.py": "", "a.pth": "#\rimport os\r"})
        self.write("outer.tar", tarred({"w.whl": wheel}, "w"))
        self.assertEqual(self.owners(), {"outer.tar/w.whl/né.py": ("w", "3")})
        self.assertEqual(self.starts(), [("outer.tar/w.whl/a.pth", 2, "import os")])

    def test_starts(self):
        self.write_all({
            "pyproject.toml": "[project]\nname = 'p'\nversion = \"\"\"1\"\"\"\n[build-system]\n"
                              "backend-path = [\n'tools', # here\n]\nbuild-backend = 'own.api:backend'\n"
                              "[tool.hatch.build.hooks.custom]\n",
            "tools/own/api.py": "", "hatch_build.py": "", "setup.py": "", "sitecustomize.py": "",
            "a.pth": "# \0import no\nimport a; a.b()\nimportant\n", "weights.pth": b"PK\0\nimport no\n" * 30000})
        self.assertEqual(self.starts(), [
            ("a.pth", 2, "import a; a.b()"), ("pyproject.toml", 8, "tools/own/api.py"),
            ("pyproject.toml", 9, "hatch_build.py"), ("setup.py", 1, "setup.py"),
            ("sitecustomize.py", 1, "sitecustomize.py")])
        self.assertEqual(self.owners()["setup.py"], ("p", "1"))

    def test_imports(self):
        self.write_all({"setup.py": "", "src/p/__init__.py": "", "src/p/json.py": "", "src/p/q/__init__.py": "",
                        "src/p/q/a.py": "import json, p.json\nfrom . import b\nfrom ..json import c\n",
                        "src/p/q/b.py": "", "tools/run.py": "import beside, p\n", "tools/beside.py": ""})
        expected = {"json": None, "p.json": "src/p/json.py", ".b": "src/p/q/b.py", "..json": "src/p/json.py"}
        self.assert_imports("src/p/q/a.py", expected)
        self.assert_imports("src/p/q/a.py", expected, "src/p")
        self.assert_imports("tools/run.py", {"beside": "tools/beside.py", "p": "src/p/__init__.py"})


class CargoTest(LayoutTest):
    def test_crates(self):
        self.write_all({
            "Cargo.toml": "[package]\nname = 'my-app'\nversion = '0.1.0'\nbuild = 'make/go.rs'\n[lib]\n"
                          "proc-macro = true\n[dependencies]\nother = { package = 'real-name', version = '0.2' }\n",
            "make/go.rs": "mod step;", "make/step.rs": "use crate::x; fn f() { x(); }", "build.rs": "",
            "src/lib.rs": "mod a; fn f() { other::g(); stranger::g(); }",
            "src/a.rs": "mod b; #[path = \"odd.rs\"] mod c;", "src/odd.rs": "",
            "src/a/b/mod.rs": "fn f() { super::g(); crate::g(); }"})
        for folder, name, version in (("r1", "real-name", "0.1.0"), ("r2", "real-name", "0.2.7"),
                                      ("s", "stranger", "1.0.0")):
            self.write_all({"Cargo.toml": f"[package]\nname = '{name}'\nversion = '{version}'\n", "src/lib.rs": ""},
                           f"vendor/{folder}")
        self.assertEqual(self.starts(), [("Cargo.toml", 4, "make/go.rs"), ("Cargo.toml", 6, "src/lib.rs")])
        self.assert_imports("src/lib.rs", {"./a": "src/a.rs", "other": "vendor/r2/src/lib.rs", "stranger": None})
        self.assert_imports("src/a.rs", {"./b": "src/a/b/mod.rs", "./odd.rs": "src/odd.rs"})
        self.assert_imports("src/a/b/mod.rs", {"super": "src/a.rs", "crate": "src/lib.rs"})
        self.assert_imports("make/step.rs", {"crate": "make/go.rs"})


class GoTest(LayoutTest):
    def test_modules(self):
        paths = ["app.example/m/v2/util", "dep.example/d/v3", "os/exec"]
        self.write_all({
            "go.mod": "module app.example/m/v2\r\n",
            "main.go": "package main\n" + "".join(f'import _ "{path}"\n' for path in paths),
            "util/a.go": "/* package no */\n// package no\npackage util", "util/b.go": "package util // import",
            "util/gen.go": "package main", "util/a_test.go": "package util_test", "os/exec/x.go": "package exec",
            "vendor/modules.txt": "# dep.example/d/v3 v3.1.0\n## explicit\ndep.example/d/v3\n",
            "vendor/dep.example/d/v3/d.go": "package d"})
        self.assert_imports("main.go", dict(zip(paths, [["util/a.go", "util/b.go"], "vendor/dep.example/d/v3/d.go",
                                                        None])))
        self.assertEqual(self.imports("main.go")[paths[1]]["library"], "dep.example/d")
        self.assertEqual(self.owners()["vendor/dep.example/d/v3/d.go"], ("dep.example/d/v3", "v3.1.0"))

    def test_module_zip(self):
        self.write("m.zip", zipped({"z.example/m@v1.2.0/a.go": 'package m\nimport _ "z.example/m/b"\n',
                                    "z.example/m@v1.2.0/b/b.go": "package b"}))
        self.assertEqual(set(self.owners("m.zip").values()), {("z.example/m", "v1.2.0")})
        self.assert_imports("m.zip/z.example/m@v1.2.0/a.go", {"z.example/m/b": "m.zip/z.example/m@v1.2.0/b/b.go"})
