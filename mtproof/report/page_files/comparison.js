// The plot of the systems, their errors, and their translations side by side.

const { systems } = data;
const cell = (...children) => element("td", {}, children);
const heading = (scope, text) => element("th", { scope }, text);

function plot() {
  const ends = systems.flatMap((x) => x.interval);
  const step = [1, 2, 5, 10, 20].find((size) => Math.max(...ends) - Math.min(...ends) <= 6 * size);
  const low = step * Math.floor(Math.min(...ends) / step);
  const high = Math.max(step * Math.ceil(Math.max(...ends) / step), low + step);
  const ticks = Array.from({ length: (high - low) / step + 1 }, (_, place) => low + place * step);
  const placed = (className, from, to, text) => {
    const node = element("span", { className }, text);
    node.style.left = `${(100 * (from - low)) / (high - low)}%`;
    if (to !== undefined) node.style.width = `${(100 * (to - from)) / (high - low)}%`;
    return node;
  };
  const scale = (...nodes) => element("div", { className: "scale" }, ...nodes);
  byId("axis").append(scale(ticks.map((tick) => placed("", tick, undefined, String(tick)))));
  systems.forEach((x, place) => {
    const interval = element("span", { className: "faint" }, ` ${x.interval.map((end) => end.toFixed(1)).join(" to ")}`);
    const drawn = scale(ticks.map((tick) => placed("tick", tick)), placed("interval", ...x.interval), placed("mean", x.score));
    const cells = [cell(String(x.rank)), heading("row", x.file), cell(element("b", {}, x.score.toFixed(1)), interval), cell(drawn)];
    const title = x.better_than.length ? `Clearly better than ${x.better_than.join(", ")}` : "";
    byId("plot").tBodies[0].append(element("tr", { className: systems[place + 1]?.rank === x.rank ? "" : "last", title }, cells));
  });
}

function tabulateErrors() {
  const total = (category) => systems.reduce((sum, x) => sum + (x.categories[category] ?? 0), 0);
  const categories = [...new Set(systems.flatMap((x) => Object.keys(x.categories)))].sort((a, b) => total(b) - total(a));
  const names = ["System", "Flagged segments", ...Object.keys(systems[0].errors), ...categories];
  byId("errors").tHead.append(element("tr", {}, names.map((name) => heading("col", inWords(name)))));
  for (const x of systems) {
    const counts = [x.flagged, ...Object.values(x.errors), ...categories.map((name) => x.categories[name] ?? 0)];
    byId("errors").tBodies[0].append(element("tr", {}, heading("row", x.file), counts.map((count) => cell(number(count)))));
  }
}

function sideBySide(x, places) {
  const side = (place) => {
    const own = x.translations[place];
    const picked = place === x.pick && element("span", { className: "label" }, "Picked");
    const title = element("h3", {}, systems[place].file, picked, meter(own.value));
    return element("section", {}, title, painted(own.mt, "mt", errorSpans(own, "mt")), errorList(own));
  };
  const id = element("bdi", { className: "faint" }, `Segment ${x.id}`);
  return element("article", {}, id, painted(x.source, "source", []), element("div", { className: "sides" }, places.map(side)));
}

function listDifferences() {
  const places = boxes.flatMap((box, place) => (box.checked ? [place] : []));
  const spread = (x) => {
    const values = places.map((place) => x.translations[place].value ?? 0);
    return Math.max(...values) - Math.min(...values);
  };
  const widest = data.segments.filter((x) => spread(x) > 0).sort((a, b) => spread(b) - spread(a)).slice(0, data.mostShown);
  const none = element("p", {}, places.length < 2 ? "Choose two or more systems." : "They score the same on every segment.");
  byId("segments").replaceChildren(...(widest.length ? widest.map((x) => sideBySide(x, places)) : [none]));
}

const boxes = systems.map((x, place) => element("input", { type: "checkbox", checked: place < 4, onchange: listDifferences }));
byId("chosen").append(...boxes.map((box, place) => element("label", {}, box, " ", systems[place].file)));
byId("verdict").textContent = data.verdict;
byId("basis").textContent =
  `Each score is a model's prediction from 0 to 100, averaged over ${counted(systems[0].segments, "segment")}, with its 95% interval. ` +
  "Systems share a rank unless a test on the same segments tells them apart, which it may where intervals overlap.";
byId("signature").textContent = `Signature: ${systems[0].signature}`;
plot();
tabulateErrors();
listDifferences();
