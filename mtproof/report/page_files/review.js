"use strict";

const PAGE_SIZE = 100;
const BINS = 10;
const { languages, calibration, segments } = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const view = { page: 0, bin: null, found: [] };

// Users' text only ever becomes text nodes.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children) node.append(child);
  return node;
}

const scored = segments.filter((x) => x.status === "ok");
const binOf = (x) => Math.min(Math.floor(x.hter * BINS), BINS - 1);
const badness = (x) => (x.status === "ok" ? x.hter : 2);
const folded = (text) => text.normalize("NFKC").toLowerCase();
const number = (count) => count.toLocaleString("en");

const ORDERS = {
  worst: (a, b) => badness(b) - badness(a),
  best: (a, b) => badness(a) - badness(b),
  file: () => 0,
};
const GROUPS = {
  All: () => true,
  Approved: (x) => x.decision === "approve",
  "To edit": (x) => x.decision === "edit",
  Flagged: (x) => x.flags.length > 0,
  Unscored: (x) => x.status !== "ok",
  "With a suggestion": (x) => x.edits.length > 0,
};
for (const flag of new Set(segments.flatMap((x) => x.flags))) {
  GROUPS[`Flag: ${flag}`] = (x) => x.flags.includes(flag);
}

// Offsets count code points, which JavaScript's own indices do not.
function spliced(text, spans, language, nodesOf) {
  const characters = Array.from(text);
  const line = element("div", { className: "text", dir: "auto", lang: language });
  let done = 0;
  for (const [start, end, value] of spans) {
    const inside = characters.slice(start, end).join("");
    line.append(characters.slice(done, start).join(""), ...nodesOf(inside, value));
    done = end;
  }
  line.append(characters.slice(done).join(""));
  return line;
}

function marked(word, chance) {
  const level = chance < 0.5 ? "low" : chance < 0.75 ? "middle" : "high";
  const percent = `${Math.round(100 * chance)}% likely`;
  if (word) return [element("mark", { className: level, title: `${percent} wrong` }, word)];
  const title = `A word is ${percent} missing`;
  return [element("span", { className: `gap ${level}`, title, role: "img", ariaLabel: title })];
}

function edited(before, after) {
  return [before && element("del", {}, before), after && element("ins", {}, after)];
}

function row(x) {
  const label = (text, kind) => element("span", { className: `label ${kind}` }, text);
  const verdict = element("td", {}, element("b", {}, x.hter === null ? "–" : x.hter.toFixed(2)));
  if (x.decision) verdict.append(label(x.decision, x.decision));
  if (x.status !== "ok") verdict.append(label(x.status, "flag"));
  verdict.append(...x.flags.map((flag) => label(`⚑ ${flag}`, "flag")));
  const mt = element("td", {}, spliced(x.mt, x.mtMarks, languages[1], marked));
  if (x.edits.length) {
    const mended = spliced(x.mt, x.edits, languages[1], edited);
    mt.append(element("div", { className: "suggestion" }, element("small", {}, "Suggestion"), mended));
  }
  const source = element("td", {}, spliced(x.source, x.sourceMarks, languages[0], marked));
  return element("tr", { tabIndex: -1 }, element("th", { scope: "row" }, x.id), verdict, source, mt);
}

function turnTo(page) {
  const last = Math.max(Math.ceil(view.found.length / PAGE_SIZE) - 1, 0);
  view.page = Math.min(Math.max(page, 0), last);
  const first = view.page * PAGE_SIZE;
  const shown = view.found.slice(first, first + PAGE_SIZE);
  byId("rows").replaceChildren(...shown.map(row));
  byId("count").textContent = shown.length
    ? `${number(first + 1)}–${number(first + shown.length)} of ${number(view.found.length)}`
    : "No segment matches";
  byId("previous").disabled = view.page === 0;
  byId("next").disabled = view.page === last;
}

function select() {
  const wanted = folded(byId("search").value.trim());
  const matches = (x) => !wanted || (x.folded ??= folded(`${x.id}\n${x.source}\n${x.mt}`)).includes(wanted);
  const inBin = (x) => view.bin === null || (x.status === "ok" && binOf(x) === view.bin);
  view.found = segments.filter(GROUPS[byId("show").value]).filter(inBin).filter(matches);
  view.found.sort(ORDERS[byId("order").value]);
  Array.from(byId("histogram").children, (bar, bin) => (bar.ariaPressed = bin === view.bin));
  turnTo(0);
}

function step(pages) {
  const before = view.page;
  turnTo(before + pages);
  if (view.page === before) return;
  window.scrollTo(0, 0);
  byId("rows").firstChild.focus();
}

function move(sibling, pages) {
  const current = document.activeElement.closest("tbody tr");
  const next = current ? current[sibling] : byId("rows").firstChild;
  if (next) next.focus();
  else if (current) step(pages);
}

function summarise() {
  const mean = scored.reduce((sum, x) => sum + x.hter, 0) / scored.length;
  const figures = { Segments: number(segments.length), "Mean HTER": scored.length ? mean.toFixed(2) : "–" };
  for (const [name, belongs] of Object.entries(GROUPS)) {
    const count = segments.filter(belongs).length;
    if (count || name === "All") byId("show").append(new Option(`${name} (${number(count)})`, name));
    if (["Flagged", "Unscored"].includes(name) || (calibration && name === "Approved")) figures[name] = number(count);
  }
  for (const [name, value] of Object.entries(figures)) {
    byId("summary").append(element("div", {}, element("dt", {}, name), element("dd", {}, value)));
  }
  const percent = (share) => `${+(100 * share).toFixed(2)}%`;
  byId("promise").textContent = calibration
    ? `With ${percent(calibration.confidence)} confidence, at most ${percent(calibration.risk)} of approved ` +
      `segments exceed HTER ${calibration.max_hter}, in text like the calibration sample.`
    : "HTER is the predicted share of words to edit. Lower is better.";
}

function drawHistogram() {
  const counts = new Array(BINS).fill(0);
  for (const x of scored) counts[binOf(x)] += 1;
  counts.forEach((count, bin) => {
    const bar = element("i", {});
    bar.style.height = `${(4.6 * count) / Math.max(...counts, 1)}rem`;
    const ariaLabel = `HTER ${bin / BINS} to ${(bin + 1) / BINS}: ${count} segments`;
    const onclick = () => {
      view.bin = view.bin === bin ? null : bin;
      select();
    };
    const tick = element("small", {}, (bin / BINS).toFixed(1));
    byId("histogram").append(element("button", { ariaLabel, onclick }, number(count), bar, tick));
  });
}

const KEYS = {
  "/": () => byId("search").focus(),
  j: () => move("nextSibling", 1),
  k: () => move("previousSibling", -1),
  n: () => step(1),
  p: () => step(-1),
};

document.addEventListener("keydown", (event) => {
  if (event.target.matches("input, select")) {
    if (event.key === "Enter" && !event.isComposing && event.target.id === "search") byId("rows").firstChild?.focus();
  } else if (Object.hasOwn(KEYS, event.key) && !(event.ctrlKey || event.metaKey || event.altKey)) {
    event.preventDefault();
    KEYS[event.key]();
  }
});
for (const id of ["search", "show", "order"]) byId(id).addEventListener("input", select);
byId("previous").onclick = () => step(-1);
byId("next").onclick = () => step(1);
summarise();
drawHistogram();
select();
