// The work of whoever is at this computer, shared by every page of one folder, in every tab.
// Each change goes to the browser's copy at once, and to my-work/ a moment later.
import { askIfShared, isShared, recall, remember } from "./computer.js";
import { eraseCopies, keepCopy, readCopies, tidyCopies } from "./copies.js";
import { encode, Events, fingerprint, longest, printable, randomHex } from "./events.js";
import { Folder, newStudent } from "./folder.js";
import { jupyter } from "./jupyter.js";
import { signIn } from "./students.js";

const SAVE_AFTER = 400;
const RETRY_AFTER = 3000;
// On a shared computer, work closes after a long pause, or if its tab doesn't come straight back.
const CLOSE_AFTER = { idle: 30 * 60_000, leaving: 60_000 };
const stores = new Map();

export function storeBeside(app, path) {
  const beside = jupyter.PathExt.dirname(path);
  if (!stores.has(beside)) stores.set(beside, new Store(new Folder(app.serviceManager.contents, beside)));
  return stores.get(beside);
}

const newId = () => ({ time: Date.now(), lesson: 0, key: "", kind: "student", text: randomHex(16) });

class Store {
  events = new Events();
  /** The folder of the student whose work is open, or undefined while nobody is signed in. */
  student;
  faults = [];
  /** Failures in a row. One alone may be no more than antivirus holding a file. */
  failures = { folder: 0, browser: 0 };
  /** What CHASEACE_WORK asks for, once a kernel has told us: "", "elsewhere" or "off". */
  setting = "";
  #listeners = new Set();
  #mine = new Events();
  #fileName;
  #timer;
  #saving = Promise.resolve();
  #written = false;
  #signingIn;

  constructor(folder) {
    this.folder = folder;
    this.place = fingerprint(`${jupyter.PageConfig.getBaseUrl()} ${folder.beside}`);
    this.tabs = new BroadcastChannel(`chaseace ${this.place}`);
    this.tabs.onmessage = ({ data }) => this.ready.then(() => this.#hear(data));
    this.ready = this.#begin();
  }

  get owner() {
    return isShared() ? this.student : "";
  }

  /** `listener` is given {news, from} for new events, or {replaced} for another student's work. */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  record(lesson, key, kind, text, from) {
    if ([...text].length > longest(kind))
      throw new Error(`That is too long to keep. Keep it to ${longest(kind).toLocaleString("en")} characters.`);
    if (text === (this.events.latest(lesson, key, kind) ?? "")) return;
    // Later than everything known, even if that came from a computer whose clock is ahead.
    const time = this.events.all.reduce((latest, event) => Math.max(latest, event.time + 1), Date.now());
    this.add([{ time, lesson, key, kind, text: printable(text) }], from);
  }

  add(events, from) {
    const news = this.student === undefined ? [] : this.events.add(events);
    if (!news.length) return news;
    if (!this.events.ids.length) news.push(...this.events.add([newId()]));
    this.#mine.add(news);
    this.#copy(news.some(({ kind }) => kind === "student") ? this.events.all : news);
    this.#timer ??= setTimeout(() => this.save(), SAVE_AFTER);
    this.tabs.postMessage({ student: this.student, news });
    this.#tell({ news, from });
    return news;
  }

  /** Write this tab's own file, if anything is waiting to be written. */
  save() {
    if (this.#timer) {
      this.#cancelSave();
      this.#saving = this.#saving.then(() => this.#write());
    }
    return this.#saving;
  }

  /** Open a student's work in every tab. With no `student`, sign out. */
  async switchTo(student) {
    await this.save();
    // Private work is never left as the one in use, for another browser or editor to open.
    await this.folder.setCurrent(isShared() ? newStudent() : student).catch(() => {});
    await this.#load(student);
    this.tabs.postMessage({ student, replaced: true });
  }

  /** Remove this student's work from the browser and the folder. */
  async erase() {
    this.#cancelSave();
    await this.#saving;
    await eraseCopies(this.events.ids).catch(() => {});
    await this.folder.erase(this.student);
    await this.switchTo(isShared() ? undefined : newStudent());
  }

  /** CHASEACE_WORK is set, so my-work/ is not this student's. `events` are the kernel's. */
  async leaveFolder(setting, events) {
    if (!this.setting) {
      this.setting = setting;
      await this.save();
      if (this.#written) await this.folder.eraseFile(this.student, this.#fileName).catch(() => {});
      const typed = this.#mine.all.filter(({ kind }) => kind !== "student");
      this.events = new Events(typed);
    }
    this.add(events);
    if (!this.events.ids.length) this.add([newId()]);
    this.#tell({ news: this.events.all });
  }

  async #begin() {
    await askIfShared();
    const key = `chaseace: signed in at ${this.place}`;
    const [student, leftAt] = recall("sessionStorage", key).split(" ");
    remember("sessionStorage", key, "");
    const handOn = () => remember("sessionStorage", key, this.owner ? `${this.owner} ${Date.now()}` : "");
    addEventListener("pagehide", handOn, { once: true }); // A page that Back revives has an earlier student.
    let activeAt = Date.now();
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (activeAt = Date.now()), true);
    setInterval(() => this.owner && Date.now() - activeAt > CLOSE_AFTER.idle && this.save().then(() => this.#load()), 1000);

    if (!isShared()) await this.#load(await this.folder.current().catch(() => ""));
    else await this.#load(Date.now() - leftAt < CLOSE_AFTER.leaving ? student : undefined);
  }

  async #load(student) {
    const reading = this.setting || student === undefined ? Promise.reject() : this.folder.read(student);
    const { events, faults } = await reading.catch(() => ({ events: new Events(), faults: [] }));
    await tidyCopies(this.place, events).catch(() => {});
    const copies = await readCopies(this.place, isShared() ? (student ?? null) : "");
    this.#cancelSave();
    Object.assign(this, { student, events, faults });
    this.#mine = new Events();
    this.#fileName = `${new Date().toISOString().slice(0, 10)}-${randomHex(6)}.json`;
    this.#written = false;
    // What was done here just before a reload may not have reached the folder.
    this.add(copies.find(({ all }) => isShared() || all.overlaps(events))?.here.all ?? []);
    this.#copy(events.all);
    this.#tell({ replaced: true });
    this.#signingIn?.abort();
    this.#signingIn = new AbortController();
    if (student === undefined) signIn(this, this.#signingIn.signal);
  }

  #hear({ student, news, replaced }) {
    if (student === this.student) this.#tell({ news: this.events.add(news ?? []) });
    else if (replaced) this.ready = this.save().then(() => this.#load(student));
  }

  async #write() {
    if (this.setting) return;
    try {
      // If the folder has been deleted, this page holds the only copy of what was in it.
      if (this.#written && !(await this.folder.has(this.student, this.#fileName))) this.#mine.add(this.events.all);
      await this.folder.write(this.student, this.#fileName, encode(this.#mine.all));
      this.#written = true;
      this.#count("folder", 0);
    } catch {
      this.#count("folder", this.failures.folder + 1);
      this.#timer ??= setTimeout(() => this.save(), this.failures.folder > 1 ? RETRY_AFTER : SAVE_AFTER);
    }
  }

  #copy(events) {
    const [id] = this.events.ids;
    if (!id || this.setting === "off") return;
    keepCopy({ id, place: this.place, owner: this.owner }, this.failures.browser ? this.events.all : events).then(
      () => this.#count("browser", 0),
      () => this.#count("browser", this.failures.browser + 1),
    );
  }

  #cancelSave() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #count(where, failures) {
    if (this.failures[where] === failures) return;
    this.failures[where] = failures;
    this.#tell({ news: [] });
  }

  #tell(change) {
    for (const listener of this.#listeners) listener({ news: [], ...change });
  }
}
