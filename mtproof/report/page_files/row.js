// One segment's row, and what the reviewer can do to it.

function tagNode(tag) {
  return element("span", { className: `tag ${tag.kind}`, title: tag.label, dir: "auto" }, tag.name);
}

function placeholderSpans(x, text) {
  const wrap = (inner) => element("span", { className: "placeholder" }, inner);
  return (x.placeholders ?? []).flatMap((piece) => {
    let end = 0;
    return text.split(piece).slice(0, -1).map((before) => {
      const start = end + Array.from(before).length;
      return { start, end: (end = start + Array.from(piece).length), wrap };
    });
  });
}

function original(x, side) {
  const tags = (x[`${side}Tags`] ?? []).map(([at, tag]) => ({ start: at, end: at, node: tagNode(x.tags[tag]) }));
  const text = x[side];
  return painted(text, side, [...hitSpans(text, view.wanted), ...placeholderSpans(x, text), ...errorSpans(x, side), ...tags]);
}

function rewritten(x, parts) {
  const [tags, added] = [[], []];
  let [text, start] = ["", 0];
  for (const [part, isNew] of changes(partsOf(x), parts)) {
    const end = start + (isTag(part) ? 0 : Array.from(part).length);
    if (isTag(part)) tags.push({ start, end, node: tagNode(part) });
    else text += part;
    if (isNew && added.at(-1)?.end === start) added.at(-1).end = end;
    else if (isNew) added.push({ start, end, wrap: (inner) => element("ins", {}, inner) });
    start = end;
  }
  return painted(text, "mt", [...hitSpans(text, view.wanted), ...placeholderSpans(x, text), ...added, ...tags]);
}

function about(x) {
  const facts = [
    ["Context", x.context],
    ...(x.notes ?? []).map((note) => ["Note", note]),
    ["Plural form", x.plural],
    ["Limit", x.maxLength && counted(x.maxLength, "character")],
  ];
  return facts.filter(([, text]) => text).map(([name, text]) =>
    element("div", { className: "about" }, element("b", {}, `${name} `), element("bdi", {}, withHits(text, view.wanted))));
}

function row(x) {
  const label = (text, kind = "") => element("span", { className: `label ${kind}` }, text);
  const button = (text, onclick, className = "") => element("button", { onclick, className }, text);
  const aside = (kind, ...nodes) => element("div", { className: `aside ${kind}` }, nodes);
  const decision = x.decision && label(x.decision === "approve" ? "Approved" : "To edit", x.decision);
  const id = element("bdi", { className: "id", title: x.id }, withHits(String(x.id), view.wanted));
  if (x.draft === undefined) x.draft = x.locked ? null : recall(keyOf(x, "draft"));

  let translation = [original(x, "mt"), errorList(x)];
  let review = [button("Accept", () => accept(x)), button("Edit", () => edit(x))];
  if (x.locked) review = [label("Locked")];
  else if (x.draft !== null) {
    const box = editor(x, (made) => settle(x, made, 1), () => settle(x, x.review));
    translation = [...box.nodes, aside("before", ...translation)];
    review = [button("Confirm", (x.submit = box.submit), "primary"), button("Cancel", () => settle(x, x.review))];
  } else if (x.review) {
    review = [label(`✓ ${inWords(x.review.state)}`, x.review.state), element("div", { className: "review" }, review[1], button("Undo", () => undo(x)))];
    if (x.review.parts) translation = [rewritten(x, x.review.parts), aside("before", ...translation)];
  }
  if (x.edits && !x.review) {
    const use = x.locked ? null : button("Use", () => edit(x, partsOf(x, x.edits)));
    translation.push(aside("suggestion", element("b", {}, "Suggestion"), use, rewritten(x, partsOf(x, x.edits))));
  }
  return element("tr", { tabIndex: -1, segment: x },
    element("th", { scope: "row" }, meter(x.value), id, decision),
    element("td", { className: "source" }, original(x, "source"), about(x)),
    element("td", { className: "mt", ondblclick: () => x.draft === null && edit(x) }, translation),
    element("td", { className: "review" }, review));
}

const rowOf = (x) => Array.from(byId("rows").children).find((node) => node.segment === x);

function redraw(x) {
  const node = row(x);
  rowOf(x).replaceWith(node);
  node.focus({ preventScroll: true });
  return node;
}

function settle(x, review, steps = 0) {
  remember(keyOf(x, "draft"), (x.draft = null));
  if (review !== x.review) setReview(x, review);
  redraw(x);
  showProgress();
  if (steps) move(steps);
}

function edit(x, parts) {
  if (x.locked) return;
  if (parts || x.draft === null) x.draft = typed(x, parts ?? x.review?.parts ?? partsOf(x));
  const area = redraw(x).querySelector("textarea");
  area.focus();
  area.setSelectionRange(area.value.length, area.value.length);
}

function accept(x) {
  if (x.draft !== null) x.submit();
  else if (x.locked || x.review) move(1);
  else if (x.flagged && x.status) edit(x); // It is empty.
  else if (x.tagsDiffer || x.placeholders?.some((piece) => !x.mt.includes(piece))) {
    // The editor says what is missing. The keys stay with the row, so that a second `a` insists.
    edit(x);
    x.submit();
    if (x.draft !== null) rowOf(x).focus({ preventScroll: true });
  } else settle(x, { state: "accepted" }, 1);
}

// Twice brings the review back, so that a slip of the finger loses no edit.
function undo(x) {
  if (x.draft !== null) return;
  const back = x.review ? null : (x.undone ?? null);
  x.undone = x.review;
  settle(x, back);
}
