// The reviewer's work: kept in the browser as it is done, and saved as a file.

const { job, segments } = data;
segments.forEach((x, place) => (x.row = place + 1));

// Each segment has its own entry, so two tabs or two engines' pages never overwrite each other.
const keyOf = (x, kind = "review") => `mtproof:${job.store}:${x ? `${x.row}:${x.check}:` : ""}${kind}`;
let storageFailed = false;
let unsaved = recall(keyOf(null, "unsaved"));

function recall(key, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(key));
  } catch {
    return null;
  }
}

function remember(key, value, area = "localStorage") {
  try {
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, JSON.stringify(value));
  } catch {
    storageFailed = true;
    byId("notice").textContent = "This browser cannot keep your work. Save the review before you leave, or make room: press ? and discard other jobs.";
  }
}

// All local pages share one small store, and a job's own page may be long gone.
function discardOtherJobs() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith("mtproof:") && !key.startsWith(keyOf(null, "")));
  const jobs = (some) => new Set(some.map((key) => key.split(":")[1])).size;
  const open = jobs(keys.filter((key) => /:(unsaved|draft)$/.test(key)));
  if (!window.confirm(`Discard what this browser keeps of ${counted(jobs(keys), "other job")}, ${number(open)} with unsaved work?`)) return;
  for (const key of keys) localStorage.removeItem(key);
  if (!storageFailed) return;
  [storageFailed, byId("notice").textContent] = [false, ""];
  for (const x of segments) {
    if (x.review) setReview(x, x.review);
    if (x.draft) remember(keyOf(x, "draft"), x.draft);
  }
}

// A review is {state: "accepted"} or {state: "edited", parts}, and null before there is one.
function setReview(x, review) {
  x.review = review;
  x.folded = null;
  remember(keyOf(x), review && { state: review.state, parts: review.parts && stored(review.parts) });
  remember(keyOf(null, "unsaved"), (unsaved = true));
}

function readReview(x) {
  const kept = x.locked ? null : recall(keyOf(x));
  x.review = kept && { state: kept.state, parts: kept.parts && restored(x, kept.parts) };
  x.folded = null;
}

const currentText = (x) => (x.review?.parts ? plainText(x.review.parts) : x.mt);

function saveReview() {
  const entry = (x) => ({
    row: x.row,
    id: x.id,
    check: x.check,
    state: x.review.state,
    source: x.source,
    mt: x.mt,
    post_edit: currentText(x),
    tags: x.tags && x.review.parts && tagPlaces(x.review.parts),
    tags_differ: x.tagsDiffer,
  });
  const records = [{ ...job.header, saved: new Date().toISOString() }, ...segments.filter((x) => x.review).map(entry)];
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const lines = records.map((record) => `${JSON.stringify(record).replace(/[\x85\u2028\u2029]/g, escaped)}\n`);
  const href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
  element("a", { href, download: job.reviewName }).click();
  remember(keyOf(null, "unsaved"), (unsaved = null));
}

// It takes whatever still fits, so that work carries over to a job that has changed in part.
function loadReview(text) {
  const records = text.split("\n").filter((line) => line.trim()).map((line) => JSON.parse(line));
  if (records[0].mtproof_review !== job.header.mtproof_review) throw new TypeError("not a review");
  const [theirs, ours] = [records[0].job.languages, job.header.job.languages];
  if (theirs && ours && theirs !== ours) return `That is a review in ${theirs}, and this job is in ${ours}.`;
  const entries = records.filter((record) => record.state);
  const byName = new Map(segments.map((x) => [`${x.check}:${x.id}`, x]));
  const byText = new Map(segments.map((x) => [x.check, x]));
  let taken = 0;
  for (const entry of entries) {
    const same = segments[entry.row - 1];
    const x = same?.check === entry.check && same.id === entry.id ? same
      : byName.get(`${entry.check}:${entry.id}`) ?? (entry.id === entry.row ? byText.get(entry.check) : null);
    const parts = x && entry.state === "edited" ? partsOfEntry(x, entry) : undefined;
    if (!x || x.locked || (parts && fault(x, parsed(x, typed(x, parts))))) continue;
    setReview(x, { state: parts ? "edited" : "accepted", parts });
    taken += 1;
  }
  const left = entries.length - taken;
  return `Loaded ${counted(taken, "segment")}.${left ? ` Left out ${number(left)} whose text is not in this job.` : ""}`;
}

window.addEventListener("beforeunload", (event) => {
  if (storageFailed && unsaved) event.preventDefault();
});
