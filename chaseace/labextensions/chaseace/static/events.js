// The stored format, as in course/work/events.py. tests/course/work_cases.json holds both.
const FORMAT = "chaseace-work";
const VERSION = 2;
const MOST_BYTES = 8_000_000;
const MOST_EVENTS = 30_000;
const MOST_TRIES = 100;
const LATEST_TIME = 1e14;
export const LATEST_SAVED = 2 * LATEST_TIME;
const NOT_LESSONS = { 900: "practice", 901: "homework", 902: "quizzes" };
// Our lessons' numbers, in the order that people see, as in course/catalogue/order.py.
const IN_ORDER = [1, 2, 6, 11, 3, 12, 4, 5, 7, 8, 13, 9, 10];
const LONGEST = new Map([["name", 80], ["code", 50_000], ["state", 50_000]]);
const LATEST_COUNTS = ["name", "writing", "draft", "code", "state", "unfinished"];
const TRIES = ["answer", "passed", "failed"];

export const longest = (kind) => LONGEST.get(kind) ?? 10_000;
export const toRow = ({ time, lesson, key, kind, text }) => [time, lesson, key, kind, text];
export const fromRow = ([time, lesson, key, kind, text]) => ({ time, lesson, key, kind, text });

/** Where an event is filed. A later one takes the place of an earlier one in the same slot. */
export function slot(event) {
  const { lesson, key, kind } = event;
  return JSON.stringify(LATEST_COUNTS.includes(kind) ? [lesson, key, kind] : toRow(event));
}

function compare(one, other) {
  const field = ["time", "lesson", "key", "kind", "text"].find((name) => one[name] !== other[name]);
  if (!field) return 0;
  return one[field] < other[field] ? -1 : 1;
}

/** A set of events, which keeps only the latest in each slot. */
export class Events {
  #slots = new Map();

  constructor(events = []) {
    this.add(events);
  }

  /** Those of `events` that are not here, and have not been replaced. */
  news(events) {
    return events.filter((event) => {
      const known = this.#slots.get(slot(event));
      return !known || compare(event, known) > 0;
    });
  }

  add(events) {
    const news = this.news(events).sort(compare);
    for (const event of news) this.#slots.set(slot(event), event);
    return news;
  }

  get all() {
    return [...this.#slots.values()];
  }

  latest(lesson, key, kind) {
    return this.#slots.get(slot({ lesson, key, kind }))?.text;
  }

  get name() {
    return this.latest(0, "", "name") ?? "";
  }

  /** Oldest first. */
  get ids() {
    return this.all.filter(({ kind }) => kind === "student").sort(compare).map(({ text }) => text);
  }

  /** True while there is no more than a name, and a note of which pages have been started. */
  get blank() {
    return this.all.every(({ key, kind }) => ["student", "name"].includes(kind) || key === "page:begun");
  }

  /** Where the work was done, such as "lessons 1, 2; practice". */
  get places() {
    const all = [...new Set(this.all.map(({ lesson }) => lesson).filter(Boolean))].sort((one, other) => one - other);
    const numbers = all
      .filter((number) => !NOT_LESSONS[number])
      .map((number) => IN_ORDER.indexOf(number) + 1 || number)
      .sort((one, other) => one - other);
    const numbered = numbers.length && `lesson${numbers.length > 1 ? "s" : ""} ${numbers.join(", ")}`;
    return [numbered, ...all.map((number) => NOT_LESSONS[number])].filter(Boolean).join("; ");
  }

  /** Whether `theirs` can be added with no question. A name alone is not enough: two share one. */
  mayJoin(theirs) {
    if (!theirs.all.length || this.overlaps(theirs)) return true;
    return this.blank && (!this.name || sameName(this.name, theirs.name));
  }

  /** A shared id shows that two sets are one student's. So does a shared event, for version 1. */
  overlaps(other) {
    return other.all.some((event) => this.#slots.get(slot(event))?.time === event.time);
  }
}

export const spelling = (name) => name.normalize("NFKC").toLowerCase().toUpperCase().trim().split(/\s+/).join(" ");
export const sameName = (one, other) => spelling(one) === spelling(other);

export function fileStem(name) {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["no-name"];
  return [...words.join("-")].slice(0, 40).join("");
}

/** A number that changes when `text` does, and is too short to give the text away. */
export function fingerprint(text) {
  return String([...text].reduce((hash, letter) => (hash * 31 + letter.codePointAt(0)) % 2 ** 32, 7));
}

export function encode(events) {
  const lines = withoutSpareTries([...events].sort(compare)).map((event) => JSON.stringify(toRow(event)));
  return `{"format": "${FORMAT}", "version": ${VERSION}, "events": [\n${lines.join(",\n")}\n]}\n`;
}

function withoutSpareTries(events) {
  const tries = new Map();
  for (const event of events.filter(({ kind }) => TRIES.includes(kind))) {
    const exercise = `${event.lesson} ${event.key}`;
    if (!tries.has(exercise)) tries.set(exercise, []);
    tries.get(exercise).push(event);
  }
  const spare = new Set([...tries.values()].flatMap((made) => made.slice(MOST_TRIES - 1, -1)));
  return events.filter((event) => !spare.has(event));
}

export function checkSize(bytes) {
  if (bytes > MOST_BYTES) throw new Error(`is over ${MOST_BYTES / 1e6} MB, too big to be chaseace work`);
}

/** A file's events, and the `fault` in any bad part. That, and any error, can follow the file's name. */
export function salvage(text, latest = LATEST_TIME) {
  const rows = rowsIn(text);
  const sound = rows.filter(isRow).map(fromRow).sort(compare);
  if (rows.length && !sound.length) throw new Error("is damaged");
  const events = sound.filter(({ time }) => time < latest);
  const misdated = sound.slice(events.length);
  for (const event of misdated) events.push({ ...event, time: (events.at(-1)?.time ?? -1) + 1 });
  const faults = [
    rows.length > sound.length && `has damaged entries, which were set aside (${rows.length - sound.length})`,
    misdated.length && `has impossible dates, which were corrected (${misdated.length})`,
  ];
  return { events: new Events(events), fault: faults.filter(Boolean).join(" and ") };
}

function rowsIn(text) {
  checkSize(text.length);
  let stored;
  try {
    stored = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    throw new Error("is damaged, or is not a chaseace hand-in");
  }
  if (stored?.format !== FORMAT) throw new Error("is not a chaseace hand-in (those come from “Download hand-in”)");
  const { version, events } = stored;
  if (version > VERSION) throw new Error("comes from a newer version of chaseace: upgrade chaseace to read it");
  if (events?.length > MOST_EVENTS) throw new Error("has more than 30,000 entries, too many to be one student's");
  if (![1, 2].includes(version) || !Array.isArray(events)) throw new Error("is damaged");
  return events;
}

export function isRow(row) {
  if (!Array.isArray(row) || row.length !== 5) return false;
  const [time, lesson, key, kind, text] = row;
  return (
    Number.isInteger(time) &&
    Number.isSafeInteger(lesson) &&
    [key, kind, text].every((part) => typeof part === "string" && printable(part) === part) &&
    time >= 0 &&
    /^[a-z][a-z_-]{0,23}$/.test(kind) &&
    [...text].length <= longest(kind)
  );
}

/** `text` without half-characters, which can't be written to a file. */
export const printable = (text) => text.replace(/\p{Surrogate}/gu, "?");

export function randomHex(bytes) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return [...random].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
