"""seep.yaml and suppression comments."""

from project import BROKEN, ProjectTest, upload

FOUND = ["residue-buffer"]


class ConfigTest(ProjectTest):
    def test_mistakes_name_the_line(self):
        for text, message in [
            ("version: 2\n", "seep.yaml:1: version: this seep reads only version 1"),
            ("# a\n\nsecret_names: [a]\n", "seep.yaml:3: unknown key `secret_names`; did you mean `secret-names`?"),
            ("secrets: [all]\n", "seep.yaml:1: secrets: expected a single value, not a list"),
            ("secrets: al1\n", "did you mean `all`?"),
            ("secrets:\n", "secrets: the value is empty"),
            ("ignore:\n  - residue-buffer\n  - residue-symbl\n", "seep.yaml:3: ignore: unknown rule"),
            ("exclude: {a: b}\n", "not a mapping"),
            ("exclude: " + "[" * 100000, "seep.yaml:1: exclude: expected a single value"),
            ("exclude: [*.cu]\n", "put quotes around"),
            ("timeout: soon\n", "timeout: expected a whole number"),
            ("allow-gaps: 2\n", "expected true or false"),
            ("secrets: all\nsecrets: all\n", "seep.yaml:2: `secrets` is given twice"),
            ("output: a.txt\n", "give --output on the command line"),
            ("compiler-flags: [-fplugin=a.so]\n", "`-fplugin=a.so` is not allowed here"),
            ("compiler-flags: -DA -DB\n", "write a list"),
            ("- a\n", "expected lines of `key: value`"),
            ("exclude: [a\n", "seep.yaml:2: exclude: not valid YAML"),
            (b"version: 1\nexclude: caf\xe9\n", "seep.yaml:2: exclude: `caf\ufffd` has bytes that are not UTF-8"),
            ("version: 1\n\x01\n", "seep.yaml:2: control characters are not allowed; save the file as UTF-8"),
            ("#" * 2000000, "larger than the limit"),
        ]:
            with self.subTest(message):
                self.write("seep.yaml", text)
                self.assert_refused(["check"], message)

    def test_files_as_people_save_them(self):
        self.write("a.cu", upload("recipe"))
        text = "version: 1\nexclude:\nsecret-names:\n  - reci*  # café\n"
        for saved in (text, "\ufeff" + text, text.replace("\n", "\r\n"), text.encode("utf-16"), f"---\n{text}...\n",
                      text.encode("latin-1"), text.replace("  ", "\t").replace("- ", "-\t"), text.rstrip()):
            self.write("seep.yaml", saved)
            self.assertEqual(self.rules(), FOUND, saved)
        self.write("seep.yaml", "# Nothing yet.\n")
        self.assertEqual(self.rules(), [])

    def test_public_names(self):
        self.write("a.cu", upload())
        self.write("seep.yaml", "public-names: upload::password\n")
        self.assertEqual(self.rules(), [])

    def test_options_override_the_file(self):
        self.write("a.cu", upload("recipe"))
        self.write("seep.yaml", "secrets: all\n")
        self.assertEqual(self.rules(), FOUND)
        self.assertEqual(self.rules("--secrets", "declared"), [])
        self.write("other.yaml", "secrets: all\nignore: residue-buffer\n")
        self.assertEqual(self.rules("--config", "other.yaml"), [])
        self.assertEqual(self.rules("--config", "other.yaml", "--select", "residue-buffer"), FOUND)

    def test_search_stops_at_the_repository(self):
        self.write("project/src/a.cu", upload("recipe"))
        self.write("project/.git/HEAD", "")
        self.write("seep.yaml", "not: read\n")
        self.assertEqual(self.rules("project/src"), [])
        self.write("project/seep.yaml", "secrets: all\n")
        self.assertEqual(self.rules("a.cu", cwd=self.folder / "project/src"), FOUND)

    def test_paths_are_relative_to_the_file(self):
        self.write("project/.git/HEAD", "")
        self.write("project/src/a.cu", "#include <choice.h>\n#if CHOICE == WANTED\n" + upload() + "#endif\n")
        self.write("project/src/choice.h", "#define CHOICE 1\n")
        self.write("project/other/choice.h", "#define CHOICE 2\n")
        self.write("project/src/old/b.cu", BROKEN)
        self.write("project/seep.yaml", "exclude: [src/old]\ncompiler-flags: [-Iother, -DWANTED=2]\n")
        self.assertEqual(self.rules("project/src"), FOUND)
        self.assertEqual(self.rules(cwd=self.folder / "project/src"), FOUND)

    def test_hostile_configuration_is_not_read(self):
        self.write("vendor/a/seep.yaml", "not: read\n")
        self.seep("check", "vendor/a", status=3)
        self.write("seep.yaml", "not: read\n")
        self.write("a.cu", upload())
        self.seep("check", "--untrusted", status=3)


class SuppressionTest(ProjectTest):
    COMMENT = "// seep: ignore[residue-buffer] only a test password"

    def test_places(self):
        for place in ({"at_allocation": self.COMMENT}, {"before_release": self.COMMENT},
                      {"release": f"cudaFree(buffer); {self.COMMENT}"}):
            with self.subTest(place):
                self.write("a.cu", upload(**place))
                report = self.report(status=0)
                self.assertEqual((report["findings"], report["summary"]["suppressed"]), ([], 1))

    def test_other_rules_stay(self):
        self.write("a.cu", upload(at_allocation=self.COMMENT, release=""))
        self.assertEqual(self.rules(), ["unreleased-buffer"])

    def test_one_owner_does_not_speak_for_another(self):
        wrappers = "#include <cuda_runtime.h>\nstatic void drop(void *pointer) { cudaFree(pointer); }\n"
        self.write("a.cu", wrappers + upload(function="first", at_allocation=self.COMMENT, release="drop(buffer);")
                   + upload(function="second", release="drop(buffer);"))
        report = self.report(status=1)
        self.assertEqual((len(report["findings"]), report["summary"]["suppressed"]), (1, 1))
