// Runs a page's cells one at a time, so that a slip stops nothing else and a hang has a name.
import { isNudge, sourceOf } from "./cells.js";
import { jupyter } from "./jupyter.js";

// With this tag, an error does not make the kernel drop what is waiting behind it.
const CARRY_ON_PAST_ERRORS = { tags: ["raises-exception"] };

export class Runner {
  /** The cells whose outputs belong to the kernel in use. */
  ran = new Set();
  /** The cell that is running. */
  current;
  /** Whether the whole page is being run, a kernel is being sought, and one has the work. */
  starting = false;
  connecting = false;
  linked = false;
  failure = "";
  #queue = Promise.resolve();
  #round = 0;
  #asked = 0;
  #stopped = false;

  constructor(page) {
    this.page = page;
  }

  /** True while a page that isn't ready is being run: by the banner, or by Run All. */
  get gettingReady() {
    return this.starting || this.connecting || (this.#asked > 1 && this.waiting.length > 0);
  }

  get waiting() {
    return this.page.cells.code.filter((cell) => !this.ran.has(cell) && this.page.cells.isNeeded(cell));
  }

  /** Forget what has run and drop what is queued: the kernel has gone, or the work has changed. */
  forget() {
    this.ran.clear();
    this.linked = this.starting = false;
    this.#round += 1;
  }

  /** Forget, and don't wait for a cell that is running: its code has been replaced. */
  abandon() {
    const running = this.current;
    this.current = undefined;
    if (running) this.page.python.giveUp();
    this.forget();
  }

  /** Start lesson, and Carry on. */
  async start() {
    if (this.starting) return;
    const round = this.#round;
    this.starting = true;
    await this.#enqueue(() => this.#catchUp(this.page.cells.code));
    if (round === this.#round) this.starting = false;
    this.page.refresh();
  }

  /** Run one cell, after any above it that have not run. Only `insist` runs code that hung. */
  run(cell, { insist = false } = {}) {
    this.#asked += 1;
    const running = this.#enqueue(async () => {
      const { cells } = this.page;
      const index = cells.code.indexOf(cell);
      if (index < 0) return;
      await this.#catchUp(cells.code.slice(0, index));
      if (insist) cells.release(cell);
      cells.noteRun(cell);
      cell.node.classList.add("ca-just-run");
      await this.#execute(cell);
      if (!cells.isEdited(cell)) return;
      for (const later of cells.code.slice(index + 1))
        if (this.ran.has(later) && cells.waitsForAnother(later)) await this.#execute(later);
    });
    return running.finally(() => (this.#asked -= 1));
  }

  sendWork() {
    // A kernel that can't take the work is not the one that had it, though nothing may have said so.
    const { link, python } = this.page;
    if (this.linked) this.#enqueue(() => this.linked && link?.send().catch(({ message }) => message.includes("NoPage") && python.giveUp()));
  }

  async stop() {
    this.#stopped = true;
    if (!(await this.page.python.stop())) await this.start();
  }

  #enqueue(task) {
    const round = this.#round;
    this.#queue = this.#queue.then(async () => {
      try {
        if (round === this.#round) await task();
      } catch (error) {
        if (round === this.#round && !this.page.python.offline) this.failure = error.message;
      }
      this.page.refresh();
    });
    this.page.refresh();
    return this.#queue;
  }

  async #catchUp(cells) {
    const { page } = this;
    const round = this.#round;
    this.failure = "";
    await page.ready;
    if (!this.linked) {
      page.keep("page:begun", "state", "true"); // So that next time the button says Carry on.
      this.connecting = true;
      const attaching = page.python.connect().then((kernel) => page.link?.attach(kernel));
      await attaching.finally(() => (this.connecting = false));
      this.linked = round === this.#round;
    }
    for (const cell of cells) if (!this.ran.has(cell)) await this.#execute(cell);
  }

  async #execute(cell) {
    const { cells, link, python } = this.page;
    if (!this.linked) throw new Error("Python stopped.");
    const round = this.#round;
    await link?.send();
    const source = cells.lastRun(cell);
    if (!cells.isHeld(cell, source)) await this.#watch(cell, source);
    if (cells.isHeld(cell, source) && round === this.#round) await this.#runBlank(cell);
    if (round === this.#round) this.ran.add(cell);
    else cell.model.outputs.clear();
  }

  /** In place of code that hung, the blank cell shows its question and makes later cells wait. */
  async #runBlank(cell) {
    const { cells } = this.page;
    const { outputs } = cell.model;
    outputs.clear();
    if (cells.roleOf(cell) === "yours") await this.#send(cell, cells.originalOf(cell));
    const nudge = outputs.toJSON().findIndex(isNudge);
    if (nudge >= 0) outputs.remove(nudge);
  }

  /** Run `source` as that cell, whatever its editor holds. */
  #send(cell, source) {
    const { python } = this.page;
    if (source === sourceOf(cell)) return python.finish(jupyter.executeCell(cell, python.session, CARRY_ON_PAST_ERRORS));
    return python.finish(jupyter.OutputArea.execute(source, cell.outputArea, python.session, CARRY_ON_PAST_ERRORS));
  }

  /** A slow cell is marked as unfinished until it ends, so that a reload can't hang on it again. */
  async #watch(cell, source) {
    const { cells } = this.page;
    const edited = cells.isEdited(cell);
    const hold = () => this.current === cell && cells.hold(cell, source);
    const marking = setTimeout(hold, edited ? 500 : 20_000);
    this.current = cell;
    this.#stopped = false;
    this.page.refresh();
    try {
      const reply = await this.#send(cell, source);
      if (this.#stopped || reply?.content.ename === "KeyboardInterrupt") hold();
      else cells.release(cell);
    } catch (error) {
      if (this.#stopped || edited) hold(); // The student's code may be what ended the kernel.
      throw error;
    } finally {
      clearTimeout(marking);
      this.current = undefined;
    }
  }
}
