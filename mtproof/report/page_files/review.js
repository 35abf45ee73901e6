// The keys and buttons, and the start.

function save() {
  const open = segments.filter((x) => !x.locked && recall(keyOf(x, "draft")) !== null);
  const named = open.slice(0, 5).map((x) => x.id).join(", ");
  byId("notice").textContent = open.length ? `Not saved, since not yet confirmed: ${counted(open.length, "edit")} (${named}).` : "";
  if (!byId("save").disabled) saveReview();
  showProgress();
}

function refresh() {
  const focused = document.activeElement.closest("tr")?.segment;
  showProgress();
  turnTo(view.page);
  rowOf(focused)?.focus({ preventScroll: true });
}

const ANYWHERE = {
  "/": () => (byId("search").focus(), byId("search").select()),
  "?": () => byId("help").showModal(),
  j: () => move(1),
  k: () => move(-1),
  n: () => goTo((view.page + 1) * PAGE_SIZE),
  p: () => goTo((view.page - 1) * PAGE_SIZE),
};
const IN_A_ROW = { a: accept, e: (x) => edit(x), u: undo, ArrowDown: ANYWHERE.j, ArrowUp: ANYWHERE.k };

// A key that is held down may move, but never accepts what nobody has read.
document.addEventListener("keydown", (event) => {
  const { target } = event;
  // On a Russian or Greek keyboard, the key in the same place
  const key = /^\P{ASCII}$/u.test(event.key) ? event.code.replace("Key", "").toLowerCase() : event.key;
  const x = target.closest("tr")?.segment;
  if (event.isComposing || event.altKey || byId("help").open) return;
  if (event.ctrlKey || event.metaKey) {
    if (key === "s") save();
    else if (key === "Enter" && x) event.repeat || accept(x);
    else return;
  } else if (target.matches("textarea")) return;
  else if (target.matches("input, select") && ["Enter", "Escape", target.matches("input") && "ArrowDown"].includes(key)) {
    target.blur();
    move(0);
  } else if (target.matches("input")) return;
  else if (Object.hasOwn(ANYWHERE, key)) ANYWHERE[key]();
  else if (x && Object.hasOwn(IN_A_ROW, key)) (event.repeat && key.length === 1) || IN_A_ROW[key](x);
  else if (key === "Enter" && target.segment) edit(x);
  else if (key === "Escape" && x && x.draft !== null) settle(x, x.review);
  else return;
  event.preventDefault();
});

byId("rows").addEventListener("focusin", ({ target }) => {
  view.current = target.closest("tr").segment;
  remember(keyOf(null, "row"), view.current.row, "sessionStorage");
});
for (const id of ["search", "show", "order"]) byId(id).addEventListener("input", refilter);
byId("range").onclick = () => ((view.bin = null), refilter());
byId("previous").onclick = ANYWHERE.p;
byId("next").onclick = ANYWHERE.n;
byId("more").onclick = ANYWHERE["?"];
byId("save").onclick = save;
byId("load").onclick = () => byId("file").click();
byId("file").onchange = async ({ target }) => {
  const [file] = target.files;
  try {
    byId("notice").textContent = loadReview(await file.text());
  } catch {
    byId("notice").textContent = `${file.name} is not a review that this page can read.`;
  }
  target.value = "";
  refresh();
};
byId("others").onclick = discardOtherJobs;
byId("discard").onclick = () => {
  if (!window.confirm("Discard every acceptance and edit that this browser keeps for this job?")) return;
  for (const x of segments) {
    remember(keyOf(x, "draft"), (x.draft = null));
    if (x.review) setReview(x, null);
  }
  refresh();
};

// Another tab's work, so that a review saved from either holds both
window.addEventListener("storage", ({ key }) => {
  const x = key?.startsWith(keyOf(null, "")) && segments[key.split(":")[2] - 1];
  if (!x || key !== keyOf(x)) return;
  readReview(x);
  unsaved = true;
  showProgress();
  if (x.draft === null) rowOf(x)?.replaceWith(row(x));
});
window.addEventListener("beforeprint", () => {
  byId("rows").replaceChildren(...view.found.map(row));
  byId("count").textContent = `${byId("show").value}: ${counted(view.found.length, "segment")}`;
});
window.addEventListener("afterprint", refresh);
window.addEventListener("hashchange", readAddress);
new ResizeObserver(() => (document.documentElement.style.scrollPaddingTop = `${byId("controls").offsetHeight}px`)).observe(byId("controls"));

history.scrollRestoration = "manual";
segments.forEach(readReview);
summarise();
drawHistogram();
showProgress();
readAddress();
