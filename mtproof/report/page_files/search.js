// Searching without regard to case, accents or the shape of a quotation mark.

const UNDECOMPOSED = { Ł: "L", Ø: "O", Đ: "D", Æ: "AE", Œ: "OE", "’": "'", "‘": "'", "“": '"', "”": '"', "„": '"' };
const folded = (text) =>
  text.normalize("NFKD").replace(/(?=\p{Mn})\p{Diacritic}|\p{Cf}/gu, "").toUpperCase()
    .replace(/[ŁØĐÆŒ’‘“”„]/g, (letter) => UNDECOMPOSED[letter]);

function hitSpans(text, wanted) {
  if (!wanted) return [];
  const pieces = Array.from(text, folded);
  const places = pieces.flatMap((piece, place) => Array(piece.length).fill(place));
  const whole = pieces.join("");
  const wrap = (inner) => element("mark", { className: "hit" }, inner);
  const spans = [];
  for (let at = whole.indexOf(wanted); at >= 0; at = whole.indexOf(wanted, at + wanted.length)) {
    let end = places[at + wanted.length - 1] + 1;
    while (pieces[end] === "") end += 1; // An accent stays with its letter.
    spans.push({ start: places[at], end, wrap });
  }
  return spans;
}

const withHits = (text, wanted) => [...painted(text, "source", hitSpans(text, wanted)).childNodes];
