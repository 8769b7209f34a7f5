"""`seep graph`, `seep reach` and `--engine`."""

import resource

from project import BROKEN, ENVIRONMENT, IS_SANITIZED, ROOT, SENDS_JS, SENDS_PY, ProjectTest, upload

HEADER = "seep-graph 1\nnodes 12\n"
CALLS = HEADER + """source 0
sink 2
sink 3   # the wrong caller
sink 11
call 0 1 7
return 1 2 7
return 1 3 8
jump 1 4
return 4 11 8
"""
CALL_PAIRS = "0 2\n0 11\n"
NO_DRIVER = {**ENVIRONMENT, "VK_DRIVER_FILES": "/nonexistent.json", "VK_ICD_FILENAMES": "/nonexistent.json"}


def limit_memory():
    resource.setrlimit(resource.RLIMIT_DATA, (1 << 28, 1 << 28))


class ReachTest(ProjectTest):
    def pairs(self, text, *arguments):
        return self.seep("reach", self.write("a gräph", text), *arguments, status=0).stdout

    def test_returns_match_calls_unless_a_jump_forgets_them(self):
        for engine in ("auto", "cpu", "gpu"):
            self.assertEqual(self.pairs(CALLS, "--engine", engine), CALL_PAIRS)

    def test_a_sanitizer_guards_its_own_category(self):
        chain = HEADER + "source 0\nedge 0 1\nedge 1 2\nedge 1 3\nedge 1 4\nsink 2 sql\nsink 3 html\nsink 4\n"
        self.assertEqual(self.pairs(chain + "sanitizer 1 sql\n"), "0 3\n0 4\n")
        self.assertEqual(self.pairs(chain + "sanitizer 1 0\n"), "0 2\n0 3\n0 4\n")
        self.assertEqual(self.pairs(chain + "sanitizer 1\n"), "")

    def test_a_sink_of_two_categories_is_one_pair_with_the_shorter_witness(self):
        graph = HEADER + "source 0\nsink 2 a\nsink 2 b\nsanitizer 1 a\n"
        graph += "edge 0 1\nedge 1 2\nedge 0 3\nedge 3 4\nedge 4 2\n"
        self.assertEqual(self.pairs(graph, "--witness"), "0 2\n  edge 0 1\n  edge 1 2\n")

    def test_a_node_reaches_itself_only_round_a_cycle(self):
        self.assertEqual(self.pairs(HEADER + "source 0\nsink 0\nsource 1\nsink 1\nedge 1 1\n"), "1 1\n")

    def test_the_witnesses_of_one_source_share_a_search(self):
        sinks = range(1, 100_001)
        self.write("graph", f"seep-graph 1\nnodes {len(sinks) + 1}\nsource 0\n"
                   + "".join(f"sink {sink}\nedge 0 {sink}\n" for sink in sinks))
        self.assertTrue(self.seep("reach", "--witness", "graph", status=0).stdout
                        == "".join(f"0 {sink}\n  edge 0 {sink}\n" for sink in sinks))

    def test_files_as_people_save_them(self):
        saved = b"\xef\xbb\xbf# caf\xe9\r\n\r\n" + CALLS.replace("\n", "\r\n").replace(" ", "\t").strip().encode()
        self.assertEqual(self.pairs(saved), CALL_PAIRS)
        self.assertEqual(self.pairs("seep-graph 1\nnodes 0"), "")

    def test_standard_input_and_an_output_file(self):
        long = CALLS + "edge 5 6\n" * 300000
        self.assertIn("pairs: 2\n", self.seep("reach", "-", "-o", "out", "--stats", input=long, status=0).stderr)
        self.assertEqual((self.folder / "out").read_text(), CALL_PAIRS)

    def test_a_malformed_graph_is_refused_with_its_line(self):
        for text, message in [
            ("", "line 1: expected `seep-graph 1`"),
            ("seep-graph 2\n", "line 1: this seep reads version 1"),
            ("seep-graph 1\nedge 0 1\n", "line 2: expected `nodes COUNT`"),
            ("seep-graph 1\n", "line 2: expected `nodes COUNT`"),
            (HEADER + "\n# note\nedge 0 12\n", "line 5: there is no node 12"),
            (HEADER + "edge 0 18446744073709551617\n", "line 3: there is no node"),
            (HEADER + "edge 0 -1\n", "line 3: expected a whole number, not `-1`"),
            (HEADER + "call 0 1\n", "line 3: expected `call FROM TO SITE`"),
            (HEADER + "call 0 1 4294967296\n", "line 3: a call site is at most"),
            (HEADER + "source 0 sql\n", "line 3: expected `source NODE`"),
            (HEADER + "nodes 3\n", "line 3: expected edge, call"),
            (HEADER.encode("utf-16"), "line 1: found a NUL byte"),
            (HEADER + "#" * (2 << 20), "line 3: the line is past the limit"),
        ]:
            with self.subTest(message):
                self.assert_refused(["reach", self.write("graph", text)], message)

    def test_too_many_nodes_are_refused_before_memory_is_taken(self):
        self.assert_refused(["reach", self.write("graph", "seep-graph 1\nnodes 4000000000\n")],
                            "line 2: 4000000000 nodes are more than the limit",
                            preexec_fn=None if IS_SANITIZED else limit_memory)

    def test_help_is_the_command_s_own(self):
        for arguments in (["--help"], ["graph", "-j", "2", "-h"]):
            self.assertRegex(self.seep("reach", *arguments, status=0).stdout, r"(?s)^Usage: seep reach .*--witness")
        self.assertEqual(self.seep("graph", ".", "--help", status=0).stdout, self.seep("--help", status=0).stdout)

    def test_usage(self):
        self.assert_refused(["reach"], "takes one graph")
        self.assert_refused(["reach", "missing"], "cannot read missing")
        self.assert_refused(["reach", "."], "Is a directory")
        self.assert_refused(["reach", "--secrets", "all", "graph"], "unknown option `--secrets`")
        self.assert_refused(["reach", "--engine", "tpu", "graph"], "unknown value `tpu`")

    def test_only_the_gpu_engine_needs_vulkan(self):
        self.write("graph", CALLS)
        self.write("a.cu", upload())
        self.assertEqual(self.seep("reach", "graph", env=NO_DRIVER, status=0).stdout, CALL_PAIRS)
        for command in (["reach", "graph"], ["check"]):
            self.assert_refused([*command, "--engine", "gpu"], "no Vulkan driver is installed", env=NO_DRIVER)


class GraphTest(ProjectTest):
    def test_the_graph_of_a_program_has_the_same_pairs_on_each_engine(self):
        graph = self.seep("graph", "examples/vault", cwd=ROOT, status=0).stdout
        self.assertRegex(graph, r"\n# \d+ nodes from \d+: main\n")
        self.assertEqual(self.seep("graph", "examples/vault", "-j", "1", cwd=ROOT, status=0).stdout, graph)
        pairs = self.seep("reach", "-", input=graph, status=0).stdout
        self.assertTrue(pairs)
        self.assertEqual(self.seep("reach", "-", "--engine", "gpu", input=graph, status=0).stdout, pairs)

    def test_a_partial_or_empty_graph_says_so(self):
        self.assertIn("found no code", self.seep("graph", status=3).stderr)
        self.write("a.cu", upload())
        self.write("b.cu", BROKEN)
        self.assertIn("was not analysed", self.seep("graph", status=3).stderr)

    def test_reports_do_not_depend_on_the_engine(self):
        # With a configuration of its own, each run analyses afresh what the cache has compiled.
        cpu, gpu = (self.seep("check", "examples/vault", "--format", "sarif", "--engine", engine, "--config",
                              self.write(engine, f"version: 1 # {self.folder} {engine}\n"), cwd=ROOT, status=1)
                    for engine in ("cpu", "gpu"))
        self.assertEqual((gpu.stdout, gpu.stderr), (cpu.stdout, ""))

    def test_package_reports_do_not_depend_on_the_engine(self):
        self.write("send.js", SENDS_JS)
        self.write("send.py", SENDS_PY)
        cpu, gpu = (self.seep("check", "--no-cache", "--format", "json", "--engine", engine, status=1)
                    for engine in ("cpu", "gpu"))
        self.assertEqual((gpu.stdout, gpu.stderr), (cpu.stdout, ""))
