// A page's cells: the lesson's own, which can't be lost, and the code that a student types.
// The notebook's file is never written to, so it holds nobody's work and can be updated freely.
import { fingerprint } from "./events.js";

const ADDED = "page:cells";

const idOf = (cell) => cell.model.id;
export const sourceOf = (cell) => cell.model.sharedModel.getSource();
export const isNudge = ({ data }) => String(data?.["text/html"]).includes("✎");

export class Cells {
  #originals = new Map();
  #changing = false;

  /** `page.kept` and `page.keep` read and write the student's work in this lesson. */
  constructor(page) {
    this.page = page;
    this.notebook = page.panel.content;
    this.shared = page.panel.model.sharedModel;
    for (const cell of this.notebook.widgets) {
      const marks = cell.model.getMetadata("chaseace");
      if (cell.model.type === "code") cell.model.clearExecution();
      if (!marks) continue;
      const { cell_type, metadata } = cell.model.toJSON();
      const source = marks.source ?? sourceOf(cell);
      this.#originals.set(idOf(cell), { id: idOf(cell), cell_type, metadata, source });
    }
  }

  get code() {
    return this.notebook.widgets.filter((cell) => cell.model.type === "code");
  }

  /** "text", "plumbing", "shown" or "yours"; or "added", for a cell that is not the lesson's. */
  roleOf(cell) {
    return this.#originals.get(idOf(cell))?.metadata.chaseace.role ?? "added";
  }

  isNeeded(cell) {
    return this.#originals.has(idOf(cell));
  }

  isEdited(cell) {
    return sourceOf(cell) !== this.originalOf(cell);
  }

  /** True of a cell that has nothing to fill in, and shows a nudge in place of its result. */
  waitsForAnother(cell) {
    const nudged = cell.model.outputs.toJSON().some(isNudge);
    return nudged && !this.isEdited(cell) && ["shown", "plumbing"].includes(this.roleOf(cell));
  }

  /** What the student last ran. Code that they have only typed must not count as a try. */
  lastRun(cell) {
    return (this.isEdited(cell) && this.page.kept(`page:ran:${idOf(cell)}`, "state")) || this.originalOf(cell);
  }

  noteRun(cell) {
    this.page.keep(`page:ran:${idOf(cell)}`, "state", this.isEdited(cell) ? sourceOf(cell) : "");
  }

  /** The line that shows the cell's exercise, if the student has deleted it and run the cell. */
  lostCheck(cell) {
    const [line, start] = this.originalOf(cell).match(/^(lesson\.check)\(.*/m) ?? [];
    const isLive = (code) => code.replace(/#.*/g, "").includes(start);
    return line && !isLive(this.lastRun(cell)) && !isLive(sourceOf(cell)) ? line : "";
  }

  /** Code that did not finish is held: it is skipped until it is changed, or Run is pressed. */
  isHeld(cell, source = sourceOf(cell)) {
    return this.page.kept(idOf(cell), "unfinished") === checksum(source);
  }

  hold(cell, source) {
    // Nothing works without the first cell, which is slow only because it loads the libraries.
    if (cell !== this.code[0] || this.isEdited(cell)) this.page.keep(idOf(cell), "unfinished", checksum(source));
  }

  release(cell) {
    this.page.keep(idOf(cell), "unfinished", "");
  }

  reset(cell) {
    if (!this.isNeeded(cell)) return;
    cell.model.sharedModel.setSource(this.originalOf(cell));
    this.noteRun(cell);
  }

  /** Called at each keystroke. Nothing is kept for a cell that is as the lesson gave it. */
  keep(cell) {
    if (this.#changing || !this.notebook.widgets.includes(cell) || this.roleOf(cell) === "text") return;
    this.page.keep(idOf(cell), "code", this.isEdited(cell) ? sourceOf(cell) : "");
    if (this.roleOf(cell) === "added") this.#keepAdded();
  }

  /** Code typed into the file itself, in another editor, counts as the student's. */
  adoptEdits() {
    for (const cell of this.code) if (this.page.kept(idOf(cell), "code") === undefined) this.keep(cell);
  }

  /** Put the kept code in its cells, without running it. Gives the cells that changed. */
  restore({ clean = false } = {}) {
    return this.#quietly(() => {
      for (const cell of this.notebook.widgets.filter((cell) => clean && !this.isNeeded(cell))) this.#delete(cell);
      for (const { id, after, type } of this.#added().filter(({ id }) => this.#indexOf(id) < 0)) {
        const index = this.#indexOf(after) + 1 || this.shared.cells.length;
        this.shared.insertCell(index, { id, cell_type: type === "markdown" ? type : "code", source: "" });
      }
      const changed = this.notebook.widgets.filter((cell) => sourceOf(cell) !== this.#wanted(cell));
      for (const cell of changed) cell.model.sharedModel.setSource(this.#wanted(cell));
      if (clean) {
        for (const cell of this.code) cell.model.clearExecution();
        for (const cell of this.shared.cells) cell.clearUndoHistory();
        this.shared.clearUndoHistory();
      }
      return changed;
    });
  }

  /** Whatever has been done to the lesson's cells, put each back in its place. */
  mend() {
    if (this.#changing) return;
    this.#quietly(() => {
      let next = 0;
      for (const original of this.#originals.values()) {
        const index = this.#indexOf(original.id);
        const cell = this.notebook.widgets[index];
        if (index >= next && cell.model.type === original.cell_type) {
          next = index + 1;
          continue;
        }
        if (cell) this.#delete(cell);
        if (cell && index < next) next -= 1;
        const source = this.page.kept(original.id, "code") || original.source;
        this.shared.insertCell(next++, { ...structuredClone(original), source });
      }
    });
    for (const cell of this.notebook.widgets) if (this.roleOf(cell) === "added") this.keep(cell);
    this.#keepAdded();
  }

  #wanted(cell) {
    return (this.roleOf(cell) !== "text" && this.page.kept(idOf(cell), "code")) || this.originalOf(cell);
  }

  #added() {
    try {
      return JSON.parse(this.page.kept(ADDED, "state")).filter(({ id }) => /^[\w-]{1,64}$/.test(id));
    } catch {
      return [];
    }
  }

  #keepAdded() {
    const cells = this.notebook.widgets.filter((cell) => this.isNeeded(cell) || sourceOf(cell));
    const places = cells.map((cell, index) => ({ id: idOf(cell), after: cells[index - 1]?.model.id, type: cell.model.type }));
    const added = places.filter(({ id }) => !this.#originals.has(id));
    this.page.keep(ADDED, "state", added.length ? JSON.stringify(added) : "");
  }

  originalOf(cell) {
    return this.#originals.get(idOf(cell))?.source ?? "";
  }

  #indexOf(id) {
    return this.notebook.widgets.findIndex((cell) => idOf(cell) === id);
  }

  #delete(cell) {
    this.shared.deleteCell(this.notebook.widgets.indexOf(cell));
  }

  #quietly(change) {
    this.#changing = true;
    try {
      return change();
    } finally {
      this.#changing = false;
    }
  }
}

/** Changes when the code does, and not when only a space is added at the end of a line. */
const checksum = (source) => fingerprint(source.replace(/\s+$/gm, ""));
