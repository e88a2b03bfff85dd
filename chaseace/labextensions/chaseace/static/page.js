// One open lesson. The page keeps the work, and the kernel is replaceable.
import { Banner } from "./banner.js";
import { Bar } from "./bar.js";
import { Cells } from "./cells.js";
import { CellView } from "./cell_view.js";
import { element, keepKeys } from "./dom.js";
import { guard } from "./guard.js";
import { Link } from "./link.js";
import { Python } from "./python.js";
import { Runner } from "./runner.js";
import { storeBeside } from "./store.js";

const SEND_AFTER = 500;
// A widget reads these once, as it is made, so it has to be made again to show new ones.
const READ_ONCE = ["hand", "state", "draft"];

export class Page {
  /** Whether a kernel was lost while this page was open, and whether there is work to go back to. */
  lost = false;
  resuming = false;
  #views = new WeakMap();
  #loaded = false;
  /** In place of a store, on a page that keeps no student's work. */
  #inMemory = new Map();

  constructor(app, panel, { lesson, noun }) {
    Object.assign(this, { app, panel, lesson, noun, node: panel.node });
    this.store = Number.isInteger(lesson) ? storeBeside(app, panel.context.path) : undefined;
    this.python = new Python(app, panel.sessionContext, () => this.#kernelLost());
    this.link = this.store && new Link(this.store, this.python);
    this.cells = new Cells(this);
    this.runner = new Runner(this);
    this.banner = new Banner(this);
    this.bar = new Bar(this);

    const header = element("section", { className: "ca-header", ariaLabel: "Your work" }, this.bar.node, this.banner.node);
    this.node.prepend(keepKeys(header));
    this.node.classList.add("ca-page");
    guard(this);
    // Later, since JupyterLab may be half-way through a change of its own.
    panel.model.cells.changed.connect(() => setTimeout(() => this.#cellsChanged()));
    this.ready = this.store ? this.#openWork() : Promise.resolve();
    this.timer = setInterval(() => this.banner.refresh(), 250);
    this.refresh();
  }

  close() {
    clearInterval(this.timer);
    this.stopListening?.();
    this.python.close();
  }

  kept(key, kind) {
    return this.store ? this.store.events.latest(this.lesson, key, kind) : this.#inMemory.get(`${key} ${kind}`);
  }

  keep(key, kind, text) {
    if (!this.store) this.#inMemory.set(`${key} ${kind}`, text);
    else if (this.#loaded) this.#orWarn(() => this.store.record(this.lesson, key, kind, text, this));
  }

  reset() {
    const wasRunning = this.runner.linked;
    this.runner.abandon();
    for (const cell of this.cells.code) this.cells.reset(cell);
    if (wasRunning) this.runner.start();
  }

  refresh() {
    if (this.panel.isDisposed) return;
    for (const cell of this.panel.content.widgets) {
      if (this.#views.has(cell)) this.#views.get(cell).refresh();
      else this.#views.set(cell, new CellView(this, cell));
    }
    if (this.runner.linked && this.lost) Object.assign(this, { lost: false, resuming: true });
    this.banner.refresh();
    this.bar.refresh();
  }

  async #openWork() {
    const { context, model } = this.panel;
    // Saving means saving the work. The notebook's own file stays as the teacher gave it.
    context.save = () => this.store.save();
    model.stateChanged.connect(() => (model.dirty = false));
    model.dirty = false;
    this.node.addEventListener("chaseace:typed", (event) => {
      event.preventDefault();
      this.#orWarn(() => this.link.type(event.detail, this));
    });
    // If Python has gone, the question answers this press when it is next made.
    this.node.addEventListener("chaseace:sent", ({ detail: { lesson, key, text }, target }) => {
      target.closest(".jp-Cell").classList.remove("ca-just-run");
      this.#orWarn(() => this.store.record(lesson, `page:sent:${key}`, "state", text, this));
    });

    await this.store.ready;
    if (this.panel.isDisposed) return;
    this.#loaded = true;
    if (this.store.student === "") this.cells.adoptEdits();
    this.stopListening = this.store.listen((change) => this.#workChanged(change));
    this.#showStudent();
    this.refresh();
    this.bar.restoreName();
  }

  #showStudent() {
    this.bar.offerCopies();
    this.cells.restore({ clean: true });
    this.lost = false;
    this.resuming = this.store.events.all.some(({ lesson, key }) => lesson === this.lesson && key);
  }

  #workChanged({ news, from, replaced }) {
    const here = news.filter(({ lesson }) => lesson === this.lesson);
    const fromOutside = ![this, this.link, this.python].includes(from);
    if (replaced) {
      this.runner.abandon();
      this.link.forgetTyping();
      this.bar.clear();
      this.#showStudent();
    } else if (fromOutside && here.length) {
      this.link.forgetTyping();
      const changed = this.cells.restore();
      const stale = changed.length || here.some(({ kind }) => READ_ONCE.includes(kind));
      if (stale && this.runner.linked) this.runner.ran.clear();
      this.resuming = true;
    }
    if (from !== this.link && news.length) {
      this.link.owe(news);
      clearTimeout(this.sending);
      this.sending = setTimeout(() => this.runner.sendWork(), SEND_AFTER);
    }
    this.refresh();
  }

  #cellsChanged() {
    if (this.panel.isDisposed) return;
    this.cells.mend();
    this.refresh();
  }

  #kernelLost() {
    this.lost = true;
    this.runner.forget();
    this.refresh();
  }

  #orWarn(action) {
    try {
      action();
    } catch (error) {
      this.bar.say(`⚠ ${error.message}`, "ca-warning");
    }
  }
}
