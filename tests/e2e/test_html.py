"""The HTML report, as headless Chromium shows it."""

import re

from browser import Browser
from project import BROKEN, CLEAN, SENDS_JS, ProjectTest, manifest, upload

PARTLY_WIPED = upload(before_release="cudaMemset(buffer, 0, 8);")
RUNS_HIDDEN = "eval(Buffer.from('Y29uc29sZS5sb2coMSk=', 'base64').toString());\n"
MARKUP = "\"'><img src=x onerror=document.title=1>&amp;%s"
# The least ratio of luminances between a text and what is behind it, as WCAG 2 defines it.
LEAST_CONTRAST = r"""(() => {
  const light = (colour) => colour.match(/[\d.]+/g).slice(0, 3).map((part) => part / 255)
    .map((part) => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)
    .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05);
  const behind = (item) => getComputedStyle(item).backgroundColor.startsWith('rgba') ? behind(item.parentElement)
    : getComputedStyle(item).backgroundColor;
  return Math.min(...[...document.querySelectorAll('header *, main *')]
    .filter((item) => [...item.childNodes].some((child) => child.nodeType == Node.TEXT_NODE && child.data.trim()))
    .map((item) => light(getComputedStyle(item).color) / light(behind(item)))
    .map((ratio) => Math.max(ratio, 1 / ratio)));
})()"""


class PageTest(ProjectTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def show(self, *arguments, status=1):
        """Opens a command's report, which must load nothing more and raise no complaint."""
        self.seep(*arguments, "--format", "html", "-o", "report.html", status=status)
        self.address = (self.folder / "report.html").as_uri()
        self.browser.open(self.address)
        self.assertEqual([sent["request"]["url"] for sent in self.browser.seen("Network.requestWillBeSent")],
                         [self.address])
        self.assertEqual(self.browser.seen("Log.entryAdded") + self.browser.seen("Runtime.exceptionThrown"), [])

    def shown(self):
        return self.browser.each(".finding:not([hidden])", "`${item.dataset.rule} ${item.dataset.package}`.trim()")

    def write_packages(self):
        self.write_all({"package.json": manifest("alpha"), "index.js": SENDS_JS + RUNS_HIDDEN}, "alpha")
        self.write_all({"package.json": manifest("beta", "2.0.0"), "index.js": SENDS_JS}, "beta")

    def test_finding_with_its_path_bytes_patch_and_gap(self):
        self.write_all({"key.cu": PARTLY_WIPED.replace("\n", "\r\n"), "broken.cu": BROKEN})
        self.write_packages()
        self.show("check")
        page, report = self.browser, self.report()
        self.assertRegex(page.each("h1")[0], r"^\d errors.* the check is incomplete: 1 gap in 1 file$")
        [finding] = [finding for finding in report["findings"] if finding["path"] == "key.cu"]
        card = "[data-rule=residue-buffer] "
        lines = PARTLY_WIPED.splitlines()
        self.assertEqual(page.each(card + ".marked"),
                         [f"{step['line']} {lines[step['line'] - 1]}" for step in finding["trace"]])
        self.assertEqual(page.each(card + ".step p"), [step["message"].replace("`", "") for step in finding["trace"]])
        self.assertEqual(page.each(card + ".own mark"), ["cudaFree"])
        self.assertEqual(page.each(card + "dt", "`${item.textContent} ${item.nextSibling.textContent.trim()}`"),
                         ["Secret [0, 32): 32 bytes", "Wiped [0, 8): 8 bytes", "Left [8, 32): 24 bytes"])
        self.assertEqual(page.each(card + "path", "[item.getBBox().x, item.getBBox().width].map((x) => x / 1000)"),
                         [[0, 100], [0, 25], [25, 75]])
        patch = self.seep("fix", "--diff", "key.cu").stdout
        self.assertEqual(page.each(card + ".patch code"), patch.splitlines()[3:])
        [gap] = page.each(".gap")
        for key in ("path", "cause", "remedy"):
            self.assertIn(report["gaps"][0][key].replace("`", ""), gap)

        with self.subTest("dark and narrow"):
            backgrounds = set()
            for scheme, width in (("light", 1200), ("dark", 320)):
                page.open(self.address, scheme, width)
                backgrounds.update(page.each("body", "getComputedStyle(item).backgroundColor"))
                self.assertGreaterEqual(page.value(LEAST_CONTRAST), 4.5)
                self.assertLessEqual(page.value("document.documentElement.scrollWidth"), width)
            self.assertEqual(len(backgrounds), 2)
        with self.subTest("without JavaScript"):
            page.open(self.address, has_script=False)
            self.assertEqual(page.each("#filters", "item.checkVisibility()"), [False])
            self.assertEqual(set(page.each(".step, .bytes, .patch, .gap li", "item.checkVisibility()")), {True})

    def test_filters_by_keyboard_alone(self):
        self.write_packages()
        self.write("lost.cu", upload(name="pixels", release=""))
        self.show("check")
        page, everything = self.browser, self.shown()

        def tab_to(selector):
            for _ in range(30):
                page.press("Tab")
                if page.value(f"document.activeElement.matches('{selector}')"):
                    return self.assertEqual(page.each(":focus", "getComputedStyle(item).outlineStyle"), ["solid"])
            self.fail(f"Tab does not reach {selector}")

        tab_to("#text")
        page.press(*"STRINGIFY beta/")
        self.assertEqual(self.shown(), ["exfiltration beta 2.0.0"])
        self.assertEqual(page.each("#shown"), [f"Showing 1 of {len(everything)}"])
        for name in ("level", "rule", "package"):
            tab_to("#reset")
            page.press("Enter")
            self.assertEqual(self.shown(), everything)
            page.value("document.getElementById('text').focus()")
            tab_to(f"#{name}")
            values = page.each(".finding", f"item.dataset.{name}")
            choices = page.each(f"#{name} option")[1:]
            self.assertCountEqual(choices, set(values) - {""})
            self.assertGreater(len(choices), 1, name)
            for choice in choices:
                page.press("ArrowDown")
                self.assertEqual(self.shown(), [each for each, value in zip(everything, values) if value == choice])
        tab_to("#fold")
        page.press("Enter")
        self.assertEqual(page.each(".finding[open]:not([hidden])"), [])
        tab_to("summary")
        page.press("Enter")
        self.assertEqual(len(page.each(".finding[open]:not([hidden])")), 1)

    def test_names_and_source_stay_text(self):
        comment = b" // </code></script><script>document.title=1</script> \x1b \xe2\x80\xae \xff\n"
        self.write("package.json", manifest(MARKUP, MARKUP))
        self.write(f"{MARKUP}\n\u202e\udcff.js", SENDS_JS.encode().rstrip() + comment)
        self.write(f"{MARKUP}.py", "def (:\n")
        self.show("check")
        page = self.browser
        self.assertEqual(page.each("img, main script, [onerror]"), [])
        self.assertRegex(page.value("document.title"), "^seep: ")
        self.assertEqual(page.each(".file"), [f"{MARKUP}\\x0a\\u{{202e}}\ufffd.js"])
        self.assertIn("<script>document.title=1</script> \\x1b \\u{202e} \ufffd", page.each(".own .marked")[0])
        self.assertEqual(page.each("#package option"), ["All", f"{MARKUP} {MARKUP}"])
        self.assertIn(f"{MARKUP}.py", page.each(".gap .place")[0])
        self.assertIsNone(re.search("[\0-\t\v-\x1f\x7f-\x9f\u202e]", (self.folder / "report.html").read_text("utf-8")))
        with self.subTest("the policy runs no other script"):
            page.value("document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))")
            self.assertEqual(page.value("typeof ran"), "undefined")

    def test_clean_only_if_all_was_read(self):
        def verdict(status):
            self.show("check", status=status)
            return self.browser.each("header", "`${item.className}: ${item.querySelector('h1').textContent}`")[0]

        self.assertRegex(verdict(3), "^warning: Nothing to check")
        self.write("key.cu", CLEAN)
        self.assertEqual(verdict(0), "clean: Clean: no findings in 1 file")
        self.write("other.cl", "kernel void nothing() {}\n")
        self.assertEqual(verdict(0), "note: No findings in 1 file")
        self.assertIn("Files that were not read: OpenCL (1)", self.browser.each("header p"))
        self.write("broken.py", "def (:\n")
        self.assertRegex(verdict(3), "^warning: No findings .* incomplete")

    def test_comparisons(self):
        self.write_all({"package.json": manifest("alpha"), "index.js": RUNS_HIDDEN}, "old")
        self.write_all({"package.json": manifest("alpha", "1.0.1", scripts={"postinstall": "node index.js"}),
                        "index.js": SENDS_JS}, "new")
        self.show("diff", "old", "new")
        self.assertEqual(self.browser.each("h2"),
                         ["New install-time code", "New capabilities", "Findings", "Findings that are gone"])
        self.assertEqual(self.shown(), ["exfiltration alpha 1.0.1"])
        self.assertIn("hidden-code", self.browser.each(".brief")[0])
        self.seep("check", "new", "--format", "json", "-o", "baseline.json")
        self.show("check", "new", "--baseline", "baseline.json", status=0)
        self.assertRegex(self.browser.each("h1")[0], r"^No new findings .*\(1 accepted by the baseline\)$")
        self.assertIn("exfiltration", self.browser.each(".brief")[0])

    def test_merged_shards_and_a_cached_check(self):
        self.write("key.cu", PARTLY_WIPED)
        self.write_packages()
        self.show("check")
        parts = "h1, .finding summary, .bytes, .trace"
        whole, written = self.browser.each(parts, "item.innerHTML"), (self.folder / "report.html").read_text("utf-8")
        self.assertEqual(self.seep("check", "--format", "html").stdout, written)
        for shard in (1, 2):
            self.seep("check", "--shard", f"{shard}/2", "--format", "json", "-o", f"{shard}.json")
        self.show("merge", "1.json", "2.json")
        self.assertEqual(self.browser.each(parts, "item.innerHTML"), whole)

    def test_patch_in_several_places(self):
        self.write("key.cu", upload(before_release="if (!password[0]) {\n    cudaFree(buffer);\n    return;\n  }"
                                    + "\n" * 9))
        self.show("check")
        patch = self.seep("fix", "--diff").stdout.splitlines()[2:]
        self.assertEqual(self.browser.each(".patch code, .patch hr"), [re.sub("^@@.*", "", line) for line in patch[1:]])
        self.assertTrue(self.browser.each(".patch hr"))

    def test_rows_are_stripes_that_interlock(self):
        self.write("rows.cu", "#include <cuda_runtime.h>\nvoid rows(char *out) {\n  char *d;\n  cudaMalloc(&d, 6400);\n"
                   "  cudaMemset2D(d, 64, 0, 48, 100);\n  cudaMemcpy(out, d, 6400, cudaMemcpyDeviceToHost);\n"
                   "  cudaFree(d);\n}\n")
        self.show("check")
        written, unwritten, *_ = self.browser.each(
            "path", "[item.getBBox().x, ...`${item.getAttribute('stroke-dasharray')}`.split(' ').map(Number)]")
        self.assertEqual((written[0], unwritten[0]), (0, written[1]))
        self.assertAlmostEqual(written[1] / written[2], 3, places=1)
        self.assertAlmostEqual(unwritten[1], written[2], delta=1)
        self.assertEqual(self.browser.each("dd")[1], "[48, 64) in each of 100 rows, 64 bytes apart ")

    def test_many_findings_start_folded_and_a_link_unfolds_one(self):
        self.write_all({f"send{number}.js": SENDS_JS for number in range(30)})
        self.show("check")
        self.assertEqual(self.browser.each(".finding", "item.open"), [False] * 30)
        self.browser.open("about:blank")
        self.browser.open(self.address + "#finding-27")
        self.assertEqual(self.browser.each(".finding[open]", "item.id"), ["finding-27"])
