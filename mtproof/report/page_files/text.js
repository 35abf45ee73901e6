// Drawing a segment's text with its marks. Both pages use it.

const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const number = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const SEVERITIES = ["minor", "major", "critical"];
const inWords = (code) => code.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

// Users' text only ever becomes text nodes.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

// The language decides, since Hebrew may well start with a Latin name or a placeholder.
function writing(text, side) {
  const { code, rightToLeft } = data.languages[side];
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  const backward = text.match(/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/g)?.length ?? 0;
  const share = rightToLeft ? 0 : code ? 0.5 : 0.2;
  return { lang: code, dir: backward > share * letters ? "rtl" : "ltr" };
}

// A span is {start, end, wrap}, or {start, end, node} to stand in place of that text. Spans may
// overlap, and the first lies innermost. Offsets count code points, unlike JavaScript's own.
function painted(text, side, spans) {
  const characters = Array.from(text);
  const line = element("div", { className: "text", ...writing(text, side) });
  const cuts = [...new Set([0, ...spans.flatMap((x) => [x.start, x.end]), characters.length])];
  cuts.sort((a, b) => a - b).forEach((start, place) => {
    line.append(...spans.filter((x) => x.node && x.start === start).map((x) => x.node));
    const over = spans.filter((x) => x.start <= start && start < x.end);
    if (place + 1 === cuts.length || over.some((x) => x.node)) return;
    line.append(over.reduce((inner, x) => x.wrap(inner), characters.slice(start, cuts[place + 1]).join("")));
  });
  return line;
}

function markSpan(start, end, className, title) {
  if (start < end) return { start, end, wrap: (inner) => element("mark", { className, title }, inner) };
  return { start, end, node: element("span", { className: `gap ${className}`, title, role: "img", ariaLabel: title }) };
}

// Errors, and from a model that finds none, the words that editors would be likely to change.
function errorSpans(x, side) {
  const errors = (x.errors ?? []).filter((error) => error.side === side);
  errors.sort((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity));
  const doubt = ([start, end, chance]) =>
    markSpan(start, end, "doubt", `${Math.round(100 * chance)}% likely ${start < end ? "to need an edit" : "to lack a word"}`);
  return [
    ...errors.map((error) => markSpan(error.start, error.end, error.severity, error.message)),
    ...(x.doubts?.[side] ?? []).map(doubt),
  ];
}

function errorList(x) {
  const item = (severity, kind, message, title) =>
    element("li", { title }, element("b", { className: `severity ${severity}` }, kind), " ", element("bdi", { dir: "ltr" }, message));
  const items = (x.errors ?? []).map((error) => {
    const found = error.by === "rule" ? "Found by a rule" : `Predicted, ${Math.round(100 * error.confidence)}% sure`;
    return item(error.severity, `${error.by === "rule" && error.severity !== "minor" ? "⚑ " : ""}${inWords(error.severity)}`,
      `${inWords(error.category)}: ${error.message}`, found);
  });
  if (x.status) items.unshift(item(x.flagged ? "critical" : "", x.flagged ? "⚑ Flagged" : "Unscored", x.status, ""));
  return items.length ? element("ul", { className: "errors" }, items) : null;
}

const { measure } = data;
const badness = (value) => (value - measure.best) / (measure.worst - measure.best);
const shown = (value) => (value === undefined ? "–" : value.toFixed(measure.decimals));

function meter(value) {
  const bar = element("i", {});
  bar.style.width = value === undefined ? 0 : `${100 * (1 - badness(value))}%`;
  const title = `Predicted ${measure.label}`;
  return element("span", { className: "meter", title }, element("b", {}, shown(value)), element("span", {}, bar));
}
