"""Suppressions that suppress nothing are noted, but only where seep has looked."""

from project import BROKEN, CLEAN, SENDS_JS, ProjectTest, upload

IGNORE = "// seep: ignore[residue-buffer]"
IDLE = CLEAN.replace("cudaFree(buffer);", f"cudaFree(buffer); {IGNORE}")


class IdleTest(ProjectTest):
    def noted(self, *arguments):
        notices = self.report(*arguments)["summary"]["notices"]
        return [(each["path"], each["line"]) for each in notices if each["kind"] == "unused-suppression"]

    def test_it_is_a_note_and_does_not_fail(self):
        self.write("a.cu", IDLE)
        self.assertRegex(self.seep("check", status=0).stdout,
                         r"(?s)note\[unused-suppression\]: a.cu:7.*no `residue-buffer` finding.*Clean")

    def test_each_named_rule_is_judged(self):
        self.write("a.cu", upload(at_allocation=IGNORE, before_release=IGNORE))
        self.write("a.js", SENDS_JS.replace("fetch", "// seep: ignore[exfiltration, xss]\nfetch"))
        self.write("b.py", "text = '# seep: ignore[xss]'\nx = 1  # seep: ignore[ssrf]\n")
        self.assertEqual(self.noted(), [("a.js", 2), ("b.py", 2)])
        self.assertEqual(self.noted("--ignore", "xss"), [("b.py", 2)])

    def test_code_that_was_not_analysed_is_not_judged(self):
        self.write_all({"gap.cu": BROKEN + IGNORE, "left_out.cu": IDLE, "node_modules/a/a.js": "// seep: ignore[xss]\n",
                        "other_build.cu": f"{CLEAN}#ifdef OTHER\n{upload(function='f', before_release=IGNORE)}#endif\n",
                        "header.cu": CLEAN + '#include "unused.cuh"\n',
                        "unused.cuh": upload(function="g", before_release=IGNORE).replace("void", "inline void")})
        self.assertEqual(self.noted("--exclude", "left_out.cu"), [])
