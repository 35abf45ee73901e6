// Which segments are listed, in what order, and moving among them.

const PAGE_SIZE = 100;
const BINS = 10;
const view = { found: [], page: 0, bin: null, wanted: "", current: null };

const gravest = (x) => Math.max(-1, ...(x.errors ?? []).map((error) => SEVERITIES.indexOf(error.severity)));
const isScored = (x) => x.value !== undefined;
// From the lowest value up
const binOf = (x) => Math.min(Math.floor((BINS * (x.value - Math.min(measure.best, measure.worst))) / Math.abs(measure.worst - measure.best)), BINS - 1);

// A broken rule is a fact, and a score only a prediction. So flags come first, then major errors.
function urgency(x) {
  if (!isScored(x)) return x.mt.trim() ? 3.5 : -1;
  return (x.flagged ? 4 : gravest(x) > 0 ? 2 : 0) + badness(x.value);
}

const ORDERS = {
  worst: (a, b) => b.urgency - a.urgency,
  best: (a, b) => a.urgency - b.urgency,
  file: () => 0,
  random: (a, b) => (a.check < b.check ? -1 : +(a.check > b.check)),
};
const GROUPS = {
  All: () => true,
  "Not yet reviewed": (x) => !x.review && !x.locked,
  Flagged: (x) => x.flagged,
  "With a major error": (x) => gravest(x) > 0,
  Approved: (x) => x.decision === "approve",
  "To edit": (x) => x.decision === "edit",
  Accepted: (x) => x.review?.state === "accepted",
  Edited: (x) => x.review?.state === "edited",
  Locked: (x) => x.locked,
  Unscored: (x) => !isScored(x),
  "With a suggestion": (x) => x.edits,
};
const OF_THE_REVIEW = ["Not yet reviewed", "Accepted", "Edited"];
for (const category of new Set(segments.flatMap((x) => (x.errors ?? []).map((error) => error.category)).sort())) {
  GROUPS[`Error: ${category.replaceAll("_", " ")}`] = (x) => x.errors?.some((error) => error.category === category);
}
for (const x of segments) x.urgency = urgency(x);

function select() {
  view.wanted = folded(byId("search").value.trim());
  const whole = (x) => [x.id, x.source, x.mt, x.review?.parts && currentText(x), x.context, ...(x.notes ?? [])].join("\n");
  const matches = (x) => !view.wanted || (x.folded ??= folded(whole(x))).includes(view.wanted);
  const inBin = (x) => view.bin === null || (isScored(x) && binOf(x) === view.bin);
  view.found = segments.filter(GROUPS[byId("show").value]).filter(inBin).filter(matches);
  view.found.sort(ORDERS[byId("order").value]);
  showRange();
}

function turnTo(page) {
  const pages = Math.max(Math.ceil(view.found.length / PAGE_SIZE), 1);
  view.page = Math.min(Math.max(page, 0), pages - 1);
  const first = view.page * PAGE_SIZE;
  const listed = view.found.slice(first, first + PAGE_SIZE);
  byId("rows").replaceChildren(...listed.map(row));
  byId("count").textContent = listed.length
    ? `${number(first + 1)}–${number(first + listed.length)} of ${number(view.found.length)}`
    : "No segment matches";
  byId("page").textContent = `Page ${number(view.page + 1)} of ${number(pages)}`;
  byId("previous").disabled = view.page === 0;
  byId("next").disabled = view.page === pages - 1;
}

// The browser would leave a row that is partly in view where it is, perhaps under the controls.
function goTo(place) {
  const x = view.found[place];
  if (!x) return;
  if (Math.floor(place / PAGE_SIZE) !== view.page) turnTo(Math.floor(place / PAGE_SIZE));
  const node = rowOf(x);
  node.focus({ preventScroll: true });
  const { top, bottom } = node.getBoundingClientRect();
  const covered = byId("controls").offsetHeight;
  window.scrollBy(0, Math.min(top - covered, Math.max(bottom - 0.85 * window.innerHeight, 0)));
}

// From the current row, or else to the page's first
function move(steps) {
  const place = rowOf(view.current) ? view.found.indexOf(view.current) : -1;
  goTo(place < 0 ? view.page * PAGE_SIZE : Math.min(Math.max(place + steps, 0), view.found.length - 1));
}

// The address holds the filter, so a reload, Back or a bookmark gives the same list.
function writeAddress() {
  const state = { show: byId("show").value, order: byId("order").value, search: byId("search").value, range: view.bin ?? "" };
  const chosen = Object.entries(state).filter(([name, value]) => value !== ({ show: "All", order: "worst" }[name] ?? ""));
  history.replaceState(null, "", `#${new URLSearchParams(chosen)}`);
}

function readAddress() {
  const state = new URLSearchParams(location.hash.slice(1));
  for (const name of ["show", "order"]) {
    byId(name).value = state.get(name);
    if (byId(name).selectedIndex < 0) byId(name).selectedIndex = 0;
  }
  byId("search").value = state.get("search") ?? "";
  view.bin = /^\d$/.test(state.get("range")) ? +state.get("range") : null;
  select();
  const place = view.found.indexOf(segments[recall(keyOf(null, "row"), "sessionStorage") - 1]);
  turnTo(Math.floor(place / PAGE_SIZE));
  goTo(place);
}

function refilter() {
  view.current = null;
  remember(keyOf(null, "row"), null, "sessionStorage");
  select();
  turnTo(0);
  window.scrollTo(0, Math.min(window.scrollY, document.querySelector("main").offsetTop));
  writeAddress();
}
