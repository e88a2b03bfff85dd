// How one cell looks and behaves on a page: folded or not, locked or not, and its buttons.
import { ask, button, element, keepKeys } from "./dom.js";

const HELD = `This code did not finish, so it is being skipped. Look for a loop that never ends:
  does something change each time round, so that it can stop? Change it, then press Run.`;
const NO_CHECK = "The line that checks your answer has gone. Press Reset cell, or put it back at the end:";

export class CellView {
  #unlocked = false;

  constructor(page, cell) {
    Object.assign(this, { page, cell, role: page.cells.roleOf(cell) });
    cell.node.dataset.caRole = this.role;
    cell.node.setAttribute("role", "article"); // What JupyterLab's "feed" of cells must hold.
    if (this.role !== "added") cell.model.setMetadata("deletable", false);
    if (this.role === "text") this.#lockText();
    cell.model.sharedModel.changed.connect((_, { sourceChange }) => {
      if (!sourceChange) return;
      page.cells.keep(cell);
      this.refresh();
    });
    if (cell.model.type === "code") this.#addTools();
    this.refresh();
  }

  refresh() {
    const { cell, role } = this;
    const { cells, runner } = this.page;
    const edited = cells.isEdited(cell);
    const open = ["yours", "added"].includes(role) || (role !== "text" && (edited || this.#unlocked));
    if (cell.readOnly === open) cell.model.setMetadata("editable", open);
    if (!this.tools) return;
    const running = runner.current === cell;
    const held = !running && cells.isHeld(cell);
    cell.node.classList.toggle("ca-unfolded", edited || held);
    cell.node.classList.toggle("ca-asleep", !runner.ran.has(cell) && !running);
    // Tab skips JupyterLab's editors, so the keyboard still needs this button to get into one.
    this.edit.classList.toggle("ca-for-keyboard", open);
    this.reset.hidden = !edited || role === "added";
    const check = cells.lostCheck(cell);
    const said = held ? HELD : check && `${NO_CHECK} ${check}`;
    if (this.note.textContent !== said) this.note.textContent = said;
  }

  #lockText() {
    const { cell } = this;
    cell.showEditorForReadOnly = false;
    // On a phone a long formula scrolls sideways, and the keyboard must be able to reach it.
    new ResizeObserver(() => {
      const text = cell.node.querySelector(".jp-MarkdownOutput");
      if (text?.scrollWidth > text?.clientWidth) text.tabIndex = 0;
    }).observe(cell.node);
  }

  #addTools() {
    const { page, cell } = this;
    const run = button("Run", () => page.runner.run(cell, { insist: true }), this.role === "yours" ? "ca-main" : "");
    this.edit = button("Edit", () => {
      this.#unlocked = true;
      this.refresh();
      cell.editor.focus();
    });
    this.reset = button("Reset cell", async () => {
      const text = "The code goes back to how the lesson gave it. The answers that you have checked are kept.";
      if (!(await ask("Reset this cell?", text, [["Reset cell", true]]))) return;
      this.#unlocked = false;
      page.cells.reset(cell);
      run.focus();
      if (page.runner.ran.has(cell)) page.runner.run(cell);
    });
    this.note = element("p", { role: "status" });
    this.tools = keepKeys(element("div", { className: "ca-tools" }, run, this.reset, this.edit, this.note));
    // A cell far down the page has no contents until JupyterLab gets round to it.
    cell.ready.then(() => {
      if (cell.isDisposed) return;
      cell.node.querySelector(".jp-Cell-inputWrapper").after(this.tools);
      keepKeys(cell.outputArea.node);
      cell.editor?.setOption("lineWrap", true);
      cell.node.querySelector(".cm-content")?.setAttribute("aria-label", this.role === "yours" ? "Your code" : "Code");
    });
  }
}
