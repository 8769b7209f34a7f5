"""Writes the man page and the shell completions from what the built command says of itself, so that they cannot drift.

Usage: describe.py SEEP FOLDER
"""

import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from string import Template

COMMAND = re.compile(r"^  seep ([a-z]+)((?: \S+)*)\s{2,}([A-Z].*)", re.M)
OPTION = re.compile(r"^  (?:-(\w),|   ) --([a-z-]+)(?: (\S+))?\s{2,}(\S.*)", re.M)


@dataclass(frozen=True)
class Option:
    letter: str
    name: str
    argument: str
    help: str

    def spellings(self) -> list[str]:
        return [f"-{self.letter}", f"--{self.name}"] if self.letter else [f"--{self.name}"]

    def takes_path(self) -> bool:
        return self.argument in ("FILE", "DIR", "GLOB")

    def choices(self, rules: dict[str, str]) -> str:
        if self.argument == "RULES":
            return " ".join(rules)
        return self.argument.replace("|", " ") if "|" in self.argument else ""


@dataclass
class Command:
    name: str
    usage: str
    help: str
    options: list[Option]


def ask(seep: str, *arguments: str) -> str:
    return subprocess.check_output([seep, *arguments], text=True)


def read_commands(seep: str) -> list[Command]:
    return [Command(name, usage, summary,
                    [Option(*row) for row in OPTION.findall(ask(seep, name, "--help"))] if "[" in usage else [])
            for name, usage, summary in COMMAND.findall(ask(seep, "--help"))]


def roff(text: str) -> str:
    return text.replace("\\", "\\e").replace("-", "\\-").replace("`", "")


def entry(term: str, rest: str, text: str) -> str:
    return f".TP\n\\fB{roff(term)}\\fR{roff(rest)}\n\\&{roff(text)}."


def man_page(version: str, commands: list[Command], rules: dict[str, str]) -> str:
    """Commands that have all the options of the first share its section."""
    common = commands[0].options
    sharing = [command for command in commands if set(common) <= set(command.options)]
    sections = {", ".join(command.name for command in sharing): common}
    for command in commands:
        sections.setdefault(command.name, [o for o in command.options if command not in sharing or o not in common])
    options = [line for title, listed in sections.items() if listed
               for line in [f".SS {title}",
                            *(entry(", ".join(o.spellings()), f" {o.argument}".rstrip(), o.help) for o in listed)]]
    return Template(Path(__file__).with_name("seep.1.in").read_text()).substitute(
        version=version,
        commands="\n".join(entry(f"seep {command.name}", command.usage, command.help) for command in commands),
        options="\n".join(options),
        rules="\n".join(entry(rule, "", title) for rule, title in rules.items()))


def bash(commands: list[Command], rules: dict[str, str]) -> str:
    """Where it offers nothing, bash completes file names."""
    lines = ["_seep() {", "  local word=$2 choices=", "  case ${COMP_WORDS[1]}:$3:$word in",
             f"  *:\"$1\":*) choices='{' '.join(command.name for command in commands)} --help --version' ;;",
             f"  explain:*) choices='{' '.join(rules)}' ;;"]
    for command in commands:
        for option in command.options:
            if option.choices(rules):
                lines.append(f"  {command.name}:--{option.name}:*) choices='{option.choices(rules)}' ;;")
        lines.append(f"  {command.name}:*:-*) choices='{' '.join(f'--{o.name}' for o in command.options)}' ;;")
    return "\n".join([*lines, "  esac", '  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")', "}",
                      "complete -o default -F _seep seep", ""])


def zsh_option(option: Option, spelling: str, rules: dict[str, str]) -> str:
    action = "_files" if option.takes_path() else f"({option.choices(rules)})" if option.choices(rules) else " "
    meaning = re.sub(r"[]:[]", r"\\\g<0>", option.help)
    return shlex.quote(f"*{spelling}[{meaning}]" + (f":value:{action}" if option.argument else ""))


def zsh(commands: list[Command], rules: dict[str, str]) -> str:
    names = " ".join(shlex.quote(f"{command.name}:{command.help}") for command in commands)
    lines = ["#compdef seep", "if ((CURRENT == 2)); then", f"  local -a names=({names})", "  _describe command names",
             "  return", "fi", "shift words", "((CURRENT--))", "case $words[1] in",
             f"explain) _values rule {' '.join(rules)} ;;"]
    for command in commands:
        specifications = [zsh_option(o, spelling, rules) for o in command.options for spelling in o.spellings()]
        if specifications:
            lines.append(f"{command.name}) _arguments -S {' '.join(specifications)} '*:path:_files' ;;")
    return "\n".join([*lines, "esac", ""])


def fish(commands: list[Command], rules: dict[str, str]) -> str:
    rows = [["-n", "__fish_seen_subcommand_from explain", "-f", "-a", " ".join(rules)]]
    for command in commands:
        rows.append(["-n", "__fish_use_subcommand", "-f", "-a", command.name, "-d", command.help])
        for option in command.options:
            value = ["-r"] if option.takes_path() else ["-x", "-a", option.choices(rules)] if option.argument else []
            rows.append(["-n", f"__fish_seen_subcommand_from {command.name}", "-l", option.name, "-d", option.help,
                         *(["-s", option.letter] if option.letter else []), *value])
    return "".join(f"complete -c seep {shlex.join(row)}\n" for row in rows)


def main(seep: str, folder: str) -> None:
    commands = read_commands(seep)
    rules = dict(re.findall(r"^(\S+) +(.*)", ask(seep, "rules"), re.M))
    texts = {"seep.1": man_page(ask(seep, "--version").strip(), commands, rules), "seep.bash": bash(commands, rules),
             "_seep": zsh(commands, rules), "seep.fish": fish(commands, rules)}
    for name, text in texts.items():
        (Path(folder) / name).write_text(text)


if __name__ == "__main__":
    main(*sys.argv[1:])
