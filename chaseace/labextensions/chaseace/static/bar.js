// The bar across the top: the student's name, their hand-in, and where their work is kept.
import { isShared, recall, remember } from "./computer.js";
import { readCopies } from "./copies.js";
import { ask, button, element } from "./dom.js";
import { longest } from "./events.js";
import { isLite, jupyter } from "./jupyter.js";
import * as students from "./students.js";

const START_PAGE = "start.ipynb";
const DECLINED = "chaseace: no copy wanted";
const TYPING = "chaseace: name being typed";

export class Bar {
  /** Whether the browser has promised to keep what the site stores. Elsewhere there is a folder. */
  #lasting = !isLite();

  constructor(page) {
    this.page = page;
    this.store = page.store;
    this.home = Object.assign(button("← All lessons", () => this.#goHome(), "ca-home"), { hidden: true });
    this.keeping = element("p", { className: "ca-keeping" });
    this.warnings = element("div", { role: "alert" });
    this.offer = element("div", { role: "status" });
    this.report = element("div", { role: "status" });
    const row = element("div", { className: "ca-bar" }, this.home, ...(this.store ? this.#workControls() : []), this.#menu());
    this.node = element("div", {}, row, this.keeping, this.warnings, this.offer, this.report);
    this.#findHome();
    if (this.store && isLite()) this.#askToKeep();
  }

  refresh() {
    if (!this.store) return;
    const { name } = this.store.events;
    if (name !== this.shownName) this.name.value = this.shownName = name;
    this.signOut.hidden = !isShared();
    this.keeping.classList.toggle("ca-at-risk", this.#atRisk());
    if (!this.offered?.some((copy) => this.store.events.news(copy.all).length)) this.offer.replaceChildren();
    const warnings = [...this.store.faults, this.#notSaving()].filter(Boolean);
    const keeping = this.#notSaving() || this.page.python.offline ? "" : this.#whereKept();
    if (this.keeping.textContent !== keeping) this.keeping.textContent = keeping;
    if (warnings.join() !== this.shownWarnings)
      this.warnings.replaceChildren(...warnings.map((words) => note(`⚠ ${words}`, "ca-warning")));
    this.shownWarnings = warnings.join();
  }

  say(words, tone = "") {
    this.report.replaceChildren(note(words, tone, button("OK", () => this.report.replaceChildren())));
  }

  clear() {
    this.report.replaceChildren();
    this.offer.replaceChildren();
  }

  /** Offer back what this browser has kept, as on a new Binder. Nothing is restored unasked. */
  async offerCopies() {
    const { store } = this;
    const isWanted = (copy) => !copy.blank && store.events.news(copy.all).length && (store.events.overlaps(copy) || store.events.blank);
    const declined = `${store.place} ${store.owner}`;
    const copies = recall("sessionStorage", DECLINED) === declined ? [] : await readCopies(store.place, store.owner ?? null);
    this.offered = copies.map(({ all }) => all).filter(isWanted);
    const restore = (copy) =>
      button(`Restore my work${students.where(copy)}`, () => {
        this.offer.replaceChildren();
        this.#act(() => students.bringIn(store, copy, "this browser's copy", { mine: true }));
      });
    const decline = button("No, thanks", () => {
      this.offer.replaceChildren();
      remember("sessionStorage", DECLINED, declined);
    });
    const words = "This browser has a copy of some earlier work. Is it yours?";
    this.offer.replaceChildren(...(this.offered.length ? [note(words, "", ...this.offered.map(restore), decline)] : []));
  }

  /** Take up a name that was still being typed when the page was reloaded. */
  restoreName() {
    const [place, name] = recall("sessionStorage", TYPING).split("\n");
    if (place !== `${this.store.place} ${this.store.student}`) return;
    this.name.value = name;
    this.name.onchange();
  }

  #workControls() {
    const { store } = this;
    this.name = element("input", { maxLength: longest("name"), autocomplete: "off", spellcheck: false });
    this.name.oninput = () => remember("sessionStorage", TYPING, `${store.place} ${store.student}\n${this.name.value}`);
    this.name.onchange = async () => {
      this.renaming = this.#act(() => students.rename(store, this.name.value.trim()));
      await this.renaming;
      this.name.value = store.events.name;
      remember("sessionStorage", TYPING, "");
    };
    this.signOut = button("Sign out", () => this.#act(() => students.changeStudent(store)));
    const chooser = element("input", { type: "file", multiple: true, hidden: true });
    chooser.onchange = () => this.#act(() => this.#upload(chooser));
    const download = async () => {
      await this.renaming;
      this.#act(() => students.download(store));
    };
    return [
      element("label", {}, "Your name", this.name),
      button("Download hand-in", download),
      button("Upload hand-in", () => chooser.click()),
      chooser,
      this.signOut,
    ];
  }

  async #upload(chooser) {
    const [files, reports] = [[...chooser.files], []];
    chooser.value = "";
    for (const file of files) reports.push(await students.upload(this.store, file).catch(({ message }) => `⚠ ${message}`));
    this.offer.replaceChildren();
    return reports.join(" ");
  }

  #menu() {
    const { page, store } = this;
    const toggle = (name, turnOn, turnOff) => [
      page.node.classList.contains(name) ? turnOff : turnOn,
      () => void page.node.classList.toggle(name),
    ];
    return button("More", async () => {
      const choices = [
        toggle("ca-all-code", "Show the hidden code", "Fold the hidden code away"),
        ["Reset all the code", () => this.#reset()],
        store && ["Change student", () => students.changeStudent(store)],
        store && isShared() && ["This is my own device", () => students.stopSharing(store)],
        store && ["Remove my work from this computer", () => students.remove(store)],
        // The files include other students' work.
        !isLite() && !(store && isShared()) && toggle("ca-in-jupyter", "Show Jupyter's menus and files", "Hide Jupyter's menus and files"),
      ];
      const action = await ask("More", store ? this.#whereKept() : "", choices.filter(Boolean));
      if (action) this.#act(action);
    });
  }

  async #reset() {
    const text = "Every cell goes back to how it was given. Your answers, predictions, writing and tallies are kept.";
    if (await ask("Reset all the code on this page?", text, [["Reset the code", true]])) this.page.reset();
  }

  async #act(action) {
    try {
      await this.page.ready;
      const said = await action();
      if (said) this.say(said);
      this.refresh();
    } catch (error) {
      this.say(`⚠ ${error.message}`, "ca-warning");
    }
  }

  #whereKept() {
    if (this.store.setting === "off") return "Saving is turned off. Download your hand-in before you close this page.";
    if (this.page.link.onBinder) return "Binder forgets everything when you leave, so download your hand-in before you go.";
    if (!this.#lasting) return "This browser may forget your work after a week, or with a private window. Download your hand-in before you go.";
    if (isLite()) return "Your work is kept in this browser only. Download your hand-in to keep it safe.";
    return "Your work is saved on this computer as you go.";
  }

  async #askToKeep() {
    addEventListener("beforeunload", (event) => this.#atRisk() && !window.chaseaceSite?.movingOn && event.preventDefault());
    this.#lasting = Boolean(await navigator.storage?.persist?.().catch(() => false));
    this.refresh();
  }

  #atRisk() {
    return !this.#lasting && students.needsDownload(this.store);
  }

  #notSaving() {
    const { folder, browser } = this.store.failures;
    if (isLite() && browser) return "This browser is not letting the site save. Download your hand-in before you close this page.";
    if (folder < 3 || this.page.python.offline) return "";
    if (browser) return "Nothing is being saved. Download your hand-in before you close this page.";
    return "Your work can't be saved in the lessons' folder, so only this browser has it. Download your hand-in before you go.";
  }

  /** The start page is beside this one, or one folder up from the teacher's notebook. */
  async #findHome() {
    const { path } = this.page.panel.context;
    const folder = jupyter.PathExt.dirname(path);
    for (const place of new Set([folder, jupyter.PathExt.dirname(folder)])) {
      const listing = await this.page.app.serviceManager.contents.get(place, { content: true }).catch(() => ({}));
      this.homePath ??= listing.content?.find(({ name }) => name === START_PAGE)?.path;
    }
    this.home.hidden = !this.homePath || this.homePath === path;
  }

  async #goHome() {
    await this.store?.save();
    if (isLite()) window.chaseaceSite.go(this.homePath);
    else this.page.app.commands.execute("docmanager:open", { path: this.homePath });
  }
}

function note(words, tone, ...buttons) {
  return element("div", { className: `ca-said ${tone}` }, element("p", {}, words), ...buttons);
}
