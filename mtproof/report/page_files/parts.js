// A translation as parts: strings, and the inline tags that stand between them.

function partsOf(x, edits = []) {
  const characters = Array.from(x.mt);
  const spans = [...(x.mtTags ?? []).map(([at, tag]) => [at, at, x.tags[tag]]), ...edits];
  const parts = [];
  let done = 0;
  for (const [start, end, part] of spans.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    parts.push(characters.slice(done, start).join(""), part);
    done = Math.max(done, end);
  }
  return [...parts, characters.slice(done).join("")].filter(Boolean);
}

const isTag = (part) => typeof part !== "string";
const plainText = (parts) => parts.filter((part) => !isTag(part)).join("");
const stored = (parts) => parts.map((part) => (isTag(part) ? { tag: part.key } : part));
const restored = (x, parts) => parts.map((part) => (isTag(part) ? x.tags?.find((tag) => tag.key === part.tag) : part));

// As the saved file has them: the text, and each tag's place in code points with its key.
function tagPlaces(parts) {
  let at = 0;
  return parts.flatMap((part) => (isTag(part) ? [[at, part.key]] : ((at += Array.from(part).length), [])));
}

function partsOfEntry(x, entry) {
  const mtTags = (entry.tags ?? []).map(([at, key]) => [at, x.tags.findIndex((tag) => tag.key === key)]);
  return partsOf({ mt: entry.post_edit, tags: x.tags, mtTags });
}

// In the editor a tag is its name, in brackets that the segment's own text does not use.
const unused = (x, pair) => ![...pair].some((bracket) => (x.source + x.mt).includes(bracket));
const bracketsOf = (x) => (x.brackets ??= ["⟦⟧", "⟪⟫", "⦃⦄"].find((pair) => unused(x, pair)) ?? "⦗⦘");
const tokenOf = (x, tag) => bracketsOf(x)[0] + tag.name + x.brackets[1];

const typed = (x, parts) => parts.map((part) => (isTag(part) ? tokenOf(x, part) : part)).join("");

function parsed(x, text) {
  if (!x.tags) return text ? [text] : [];
  const tags = new Map(x.tags.map((tag) => [tokenOf(x, tag), tag]));
  const pieces = text.split(new RegExp(`(${x.brackets[0]}[\\d/]+${x.brackets[1]})`));
  return pieces.filter(Boolean).map((piece) => tags.get(piece) ?? piece);
}

// The first tag that is still open when an earlier one closes
function crossed(x, tags) {
  const open = [];
  for (const tag of tags.filter((own) => tags.includes(x.tags[own.partner]))) {
    if (tag.kind === "open") open.push(tag);
    else if (open.at(-1) !== x.tags[tag.partner]) return open.at(-1);
    else open.pop();
  }
  return null;
}

// Why these parts may not be the segment's translation, if there is a reason.
function fault(x, parts) {
  const used = parts.filter(isTag);
  const names = (tags) => typed(x, tags.flatMap((tag) => [" ", tag])).trim();
  const partner = (tag) => x.tags[tag.partner];
  const lost = (x.tags ?? []).filter((tag) => !used.includes(tag) && (tag.required || used.includes(partner(tag))));
  if (lost.length) return `Put back ${names(lost)}.`;
  const twice = used.filter((tag, place) => used.indexOf(tag) < place);
  if (twice.length) return `${names(twice)} may stand only once.`;
  if (x.tags && parts.some((part) => !isTag(part) && [...x.brackets].some((bracket) => part.includes(bracket)))) {
    return `${x.brackets[0]} and ${x.brackets[1]} are for this segment's tags.`;
  }
  const early = used.find((tag, place) => tag.kind === "close" && used.indexOf(partner(tag)) > place);
  if (early) return `${names([partner(early)])} must come before ${names([early])}.`;
  const crossing = crossed(x, used);
  // Some formats let pairs overlap. The source shows whether this one does.
  if (crossing && !crossed(x, (x.sourceTags ?? []).map(([, tag]) => x.tags[tag]))) return `Close ${names([crossing])} sooner: its pair overlaps another.`;
  const changed = x.protected?.find(([tag, piece]) => parts[parts.indexOf(x.tags?.[tag]) + 1] !== piece);
  if (changed) return `“${changed[1]}” is locked. Put it back as it was, between its tags.`;
  const text = plainText(parts);
  const controls = text.match(/[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff\p{Cs}]/gu) ?? [];
  if (controls.some((control) => !x.mt.includes(control))) return "Remove the invisible control character.";
  if (data.job.oneLine && text.includes("\n")) return "This file has one line for each segment. Remove the line break.";
  if (!text.trim() && !used.length && x.source.trim()) return "Write the translation.";
  return "";
}

// Which of the words and tags of `after` are new.
function changes(before, after) {
  const segmenter = Intl.Segmenter && new Intl.Segmenter(data.languages.mt.code || undefined, { granularity: "word" });
  const words = (text) => (segmenter ? Array.from(segmenter.segment(text), (x) => x.segment) : text.split(/(\s+)/));
  const [a, b] = [before, after].map((parts) => parts.flatMap((part) => (isTag(part) ? [part] : words(part))));
  if (a.length * b.length > 1e6) return b.map((word) => [word, false]);
  const common = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      common[i][j] = a[i] === b[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  let i = 0;
  return b.map((word, j) => {
    while (i < a.length && a[i] !== word && common[i + 1][j] >= common[i][j + 1]) i++;
    const isNew = a[i] !== word;
    if (!isNew) i++;
    return [word, isNew];
  });
}
