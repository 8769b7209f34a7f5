"""The report formats, on a project with a finding, a gap and an awkward file name."""

import json
import os
import unittest
from pathlib import Path

from project import BROKEN, ROOT, ProjectTest, upload

NAME = "src/clé #1.cu"
SCHEMA = Path(os.environ.get("SEEP_SARIF_SCHEMA", ROOT / "build/sarif-schema.json"))


class FormatTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.write(NAME, upload(release="/* é\x1b */ cudaFree(buffer);"))
        self.write("broken.cu", BROKEN)

    def written(self, form):
        return self.seep("check", "--format", form, status=1).stdout

    def test_text(self):
        text = self.written("text")
        self.assertIn(f"  --> {NAME}:7:13\n", text)
        self.assertIn(" 7 |   /* é\\x1b */ cudaFree(buffer);\n   |               ^^^^^^^^ ", text)
        self.assertRegex(text, r"(?s)\ngap: 1 function was not analysed\n  --> broken.cu:2.* = help: ")

    def test_json(self):
        report = self.report()
        [finding], [gap] = report["findings"], report["gaps"]
        expected = dict(rule="residue-buffer", level="error", path=NAME, line=7, column=13, reason="no-wipe", cwe=[226])
        self.assertEqual({key: finding[key] for key in expected}, expected)
        self.assertEqual((finding["trace"][0]["line"], finding["trace"][-1]["line"]), (4, 7))
        self.assertEqual((gap["path"], gap["scope"]), ("broken.cu", "function"))
        expected = dict(complete=False, files=2, files_with_gaps=1, findings=1, errors=1, gaps=1)
        self.assertEqual({key: report["summary"][key] for key in expected}, expected)
        page = (ROOT / "docs/reports.md").read_text()
        for key in [*report, *finding, *finding["trace"][0], *gap, *report["summary"]]:
            self.assertIn(f"`{key}`", page)

    def test_json_lines_has_the_same_records(self):
        report = self.report()
        records = [("finding", report["findings"][0]), ("gap", report["gaps"][0]), ("summary", report["summary"])]
        self.assertEqual([json.loads(line) for line in self.written("jsonl").splitlines()],
                         [{"type": kind, "version": 1, **record} for kind, record in records])

    def test_sarif(self):
        [run] = json.loads(self.written("sarif"))["runs"]
        [result] = run["results"]
        rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
        self.assertEqual((rule["id"], result["ruleId"]), ("residue-buffer", "residue-buffer"))
        self.assertIn("external/cwe/cwe-226", rule["properties"]["tags"])
        self.assertEqual(result["locations"][0]["physicalLocation"],
                         {"artifactLocation": {"uri": "src/cl%C3%A9%20%231.cu"},
                          "region": {"startLine": 7, "startColumn": 12}})
        first = result["codeFlows"][0]["threadFlows"][0]["locations"][0]["location"]
        self.assertEqual(first["physicalLocation"]["region"]["startLine"], 4)
        gap = run["invocations"][0]["toolExecutionNotifications"][0]
        self.assertIn("no_such_name", gap["message"]["text"])

    @unittest.skipUnless(SCHEMA.exists(), "`make test` fetches the SARIF schema")
    def test_sarif_fits_its_schema(self):
        import jsonschema
        schema = json.loads(SCHEMA.read_text())
        (self.folder / "empty").mkdir()
        for path in (".", "empty", ROOT / "examples/vault"):
            log = json.loads(self.seep("check", path, "--format", "sarif").stdout)
            jsonschema.validate(log, schema, format_checker=jsonschema.FormatChecker())
        log["runs"][0]["results"][0]["level"] = "grave"
        self.assertRaises(jsonschema.ValidationError, jsonschema.validate, log, schema)
