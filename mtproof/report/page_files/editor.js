// The box in which one translation is edited. What is typed is kept, even before it is confirmed.

function editor(x, confirm, cancel) {
  const area = element("textarea", { rows: 1, value: x.draft, spellcheck: true, ariaLabel: `Translation of ${x.id}` });
  const copy = element("div", { className: "text", ariaHidden: "true" });
  const problem = element("div", { className: "problem", role: "alert" });
  const original = typed(x, partsOf(x));
  let insisted = null;

  // A text box turns every line end into LF.
  const asTyped = (text) => text.replace(/\r\n?/g, "\n");
  const lineEnd = original.includes("\r\n") ? "\r\n" : "\n";
  const parts = () => parsed(x, area.value === asTyped(original) ? original : area.value.replaceAll("\n", lineEnd));
  const expected = (x.tags ?? []).filter((tag) => tag.required || x.tagsDiffer || !x.mt.trim()).map((tag) => tokenOf(x, tag));
  const missing = () => [...expected, ...(x.placeholders ?? [])].filter((piece) => !area.value.includes(piece));

  function insert(text) {
    area.focus();
    document.execCommand("insertText", false, text); // Unlike setting the value, it can be undone.
  }

  function refresh(message = "") {
    const now = parts();
    const length = Array.from(plainText(now)).length;
    const { lang, dir } = writing(area.value || (data.languages.mt.rightToLeft ? "א" : ""), "mt");
    for (const node of [area, copy]) Object.assign(node, { lang, dir });
    const drawn = parsed(x, area.value).map((part) => (isTag(part) ? element("span", { className: "code" }, tokenOf(x, part)) : part));
    copy.replaceChildren(...drawn, " ");
    const buttons = missing().map((text) => element("button", { title: "Insert it (Ctrl+,)", dir: "ltr", onclick: () => insert(text) }, text));
    const tooLong = length > x.maxLength ? `${length} characters, of at most ${x.maxLength}.` : "";
    problem.replaceChildren(...buttons, message || tooLong);
  }

  function submit() {
    const [reason, lost] = [fault(x, parts()), missing()];
    if (reason) refresh(reason);
    // A file is valid without these, so the reviewer has the last word.
    else if (lost.length && insisted !== area.value) refresh(`Confirm again to leave out ${lost.join(" ")}.`);
    else return confirm(typed(x, parts()) === original ? { state: "accepted" } : { state: "edited", parts: parts() });
    insisted = area.value;
    area.focus();
  }

  // A tag is deleted whole, and nothing is typed inside one.
  area.onbeforeinput = ({ inputType }) => {
    if (inputType.startsWith("history")) return;
    let { selectionStart: start, selectionEnd: end } = area;
    const deletes = start === end && inputType.startsWith("delete");
    const [from, to] = deletes ? (inputType.endsWith("Backward") ? [start - 1, end] : [start, end + 1]) : [start, end];
    let at = 0;
    for (const part of parsed(x, area.value)) {
      const next = at + typed(x, [part]).length;
      if (isTag(part) && at < to && from < next) [start, end] = from === to ? [next, next] : [Math.min(start, at), Math.max(end, next)];
      at = next;
    }
    if (start !== area.selectionStart || end !== area.selectionEnd) area.setSelectionRange(start, end);
  };
  area.oninput = () => {
    remember(keyOf(x, "draft"), (x.draft = area.value));
    refresh();
  };
  area.onkeydown = (event) => {
    if (event.isComposing || event.keyCode === 229) return; // The key belongs to the input method.
    if (event.key === "Enter" && !event.shiftKey) event.repeat || submit();
    else if (event.key === "Escape") cancel();
    else if (event.code === "Comma" && (event.ctrlKey || event.metaKey) && missing().length) insert(missing()[0]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  refresh();
  return { nodes: [element("div", { className: "box" }, copy, area), problem], submit };
}
