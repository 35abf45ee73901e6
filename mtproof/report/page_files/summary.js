// The figures above the list.

const scored = segments.filter(isScored);
const countOf = (group) => segments.reduce((count, x) => count + Boolean(GROUPS[group](x)), 0);
const binEdge = (bin) => +(Math.min(measure.best, measure.worst) + (bin / BINS) * Math.abs(measure.worst - measure.best)).toFixed(4);
const binName = (bin) => `Predicted ${measure.label} ${binEdge(bin)} to ${binEdge(bin + 1)}`;

function summarise() {
  const mean = scored.length ? scored.reduce((sum, x) => sum + x.value, 0) / scored.length : undefined;
  const figures = { Segments: number(segments.length), [`Mean ${measure.label}`]: shown(mean) };
  for (const name of Object.keys(GROUPS)) {
    const count = countOf(name);
    if (count || name === "All" || OF_THE_REVIEW.includes(name)) byId("show").append(new Option(`${name} (${number(count)})`, name));
    const wanted = { Flagged: true, "With a major error": count, Approved: data.promise, Locked: count, Unscored: count };
    if (wanted[name]) figures[name] = number(count);
  }
  for (const [name, value] of Object.entries(figures)) {
    byId("summary").append(element("div", {}, element("dt", {}, name), element("dd", {}, value)));
  }
  byId("promise").textContent =
    `Each ${measure.label} is a model's prediction, from ${measure.worst} for the worst to ${measure.best} for the best. ${data.promise}`;
  byId("measure").textContent = `Predicted ${measure.label}`;
  for (const [side, name] of [["source", "Source"], ["mt", "Translation"]]) {
    byId(side).textContent = [name, data.languages[side].code].filter(Boolean).join(" · ");
  }
  byId("doubts").hidden = !segments.some((x) => x.doubts);
  byId("command").textContent = job.command;
}

function drawHistogram() {
  const counts = new Array(BINS).fill(0);
  for (const x of scored) counts[binOf(x)] += 1;
  counts.forEach((count, bin) => {
    const bar = element("i", {});
    bar.style.height = `${(4 * count) / Math.max(...counts, 1)}rem`;
    const onclick = () => {
      view.bin = view.bin === bin ? null : bin;
      refilter();
    };
    const [ariaLabel, tick] = [`${binName(bin)}: ${counted(count, "segment")}`, element("small", {}, String(binEdge(bin)))];
    byId("histogram").append(element("button", { ariaLabel, onclick }, count && number(count), bar, tick));
  });
  byId("histogram-caption").textContent = `Segments by predicted ${measure.label}. Choose a bar to filter.`;
}

function showRange() {
  Array.from(byId("histogram").children, (bar, bin) => (bar.ariaPressed = bin === view.bin));
  byId("range").hidden = view.bin === null;
  byId("range").textContent = view.bin === null ? "" : `${binName(view.bin)} ✕`;
}

function showProgress() {
  const counts = OF_THE_REVIEW.map(countOf);
  for (const option of byId("show").options) {
    const place = OF_THE_REVIEW.indexOf(option.value);
    if (place >= 0) option.text = `${option.value} (${number(counts[place])})`;
  }
  const done = counts[1] + counts[2];
  Object.assign(byId("progress"), { max: done + counts[0] || 1, value: done });
  byId("reviewed").textContent = `${number(done)} of ${number(done + counts[0])} done`;
  byId("save").disabled = !done;
  byId("save").className = done && unsaved ? "primary" : "";
}
