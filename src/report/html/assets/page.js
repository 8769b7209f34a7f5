// The filters, and folding. The page is whole without this.
"use strict";
const element = (id) => document.getElementById(id);
const findings = [...document.querySelectorAll(".finding")];
const choices = ["level", "rule", "package"].map(element);
let texts;

function filter() {
  const words = element("text").value.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length) texts ??= findings.map((finding) => finding.textContent.toLowerCase());
  findings.forEach((finding, index) => {
    finding.hidden = choices.some(({ id, value }) => value && value !== finding.dataset[id]) ||
      words.some((word) => !texts[index].includes(word));
  });
  element("shown").textContent = `Showing ${findings.filter(({ hidden }) => !hidden).length} of ${findings.length}`;
}

function reset() {
  for (const field of [element("text"), ...choices]) field.value = "";
  filter();
}

function fold(isOpen) {
  for (const finding of findings) if (!finding.hidden) finding.open = isOpen;
}

function followLink() {
  const target = findings.find(({ id }) => location.hash === `#${id}`);
  if (!target) return;
  if (target.hidden) reset();
  target.open = true;
  target.scrollIntoView();
}

if (findings.length) {
  for (const choice of choices) {
    const values = new Set(findings.map(({ dataset }) => dataset[choice.id]).filter(Boolean));
    // Levels come in the order of their gravity already.
    for (const value of choice.id === "level" ? values : [...values].sort()) choice.add(new Option(value, value));
    choice.parentElement.hidden = !values.size;
  }
  element("filters").addEventListener("input", filter);
  element("reset").addEventListener("click", reset);
  element("unfold").addEventListener("click", () => fold(true));
  element("fold").addEventListener("click", () => fold(false));
  addEventListener("hashchange", followLink);
  element("filters").hidden = false;
  filter();
  followLink();
}
