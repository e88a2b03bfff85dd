// The kernel: getting one that works, noticing when it has gone, and stopping it.
import { isLite, jupyter, pause } from "./jupyter.js";

const CHECK_EVERY = 4000;
const ANSWER_TAKES = 8;
const ENDING_TAKES = 15;
const INTERRUPT_TAKES = 3;
const GONE = ["dead", "restarting", "autorestarting", "terminating"];

export class Python {
  offline = false;
  /** When the kernel became busy, and when it last showed progress. Zero while it is idle. */
  busySince = 0;
  heardAt = 0;
  /** The one in use, if any. */
  kernel;
  #ending;
  #lose = () => {};
  #needsReplacing = false;

  /** `onLost` is called when the kernel in use has gone, with all that it knew. */
  constructor(app, session, onLost) {
    Object.assign(this, { services: app.serviceManager, session, onLost });
    session.statusChanged.connect((_, status) => {
      if (GONE.includes(status)) this.#lost();
      this.busySince = status === "busy" ? this.busySince || Date.now() : 0;
    });
    session.kernelChanged.connect(() => session.session?.kernel === this.kernel || this.#lost());
    session.sessionChanged.connect(() => session.session || this.#lost());
    session.iopubMessage.connect((_, { header, content }) => {
      if (header.msg_type === "shutdown_reply") {
        if (!content.restart) this.#ending = session.session?.kernel?.id;
        this.#lost();
      }
      if (["comm_msg", "update_display_data"].includes(header.msg_type)) this.heardAt = Date.now();
    });
    // A kernel that has been ended for being idle may say nothing, so the server is asked.
    // So it is with no kernel, since a server that is closing ends its kernels first.
    this.timer = setInterval(() => !document.hidden && this.#check(), CHECK_EVERY);
  }

  close() {
    clearInterval(this.timer);
    this.#lost();
  }

  async inTrouble() {
    if (this.session.session?.kernel?.status === "autorestarting") return true;
    await this.#check();
    return this.offline;
  }

  /** Take the notebook's kernel if it is free, and otherwise get a new one. */
  async connect() {
    const { session } = this;
    await session.ready;
    let model = await this.#check();
    // A kernel that has been told to end is listed for some seconds more, and would seem to be free.
    for (let waited = 0; model?.id && model.id === this.#ending && waited < ENDING_TAKES; waited += 0.5) {
      await pause(0.5);
      model = await this.#check();
    }
    if (this.offline) throw new Error("The server can't be reached.");
    if (!model) await this.services.sessions.refreshRunning();
    if (!session.session?.kernel || session.session.kernel.status === "dead") {
      await session.changeKernel({ name: session.prevKernelName || this.services.kernelspecs.specs.default });
    } else if (this.#needsReplacing || (await this.#staysBusy(model))) {
      await session.restartKernel();
    }
    this.#needsReplacing = false;
    this.kernel = session.session.kernel;
    this.gone = new Promise((done) => (this.#lose = done));
    return this.kernel;
  }

  /** Wait for something that the kernel is doing, unless the kernel goes first. */
  async finish(work) {
    const gone = this.gone.then(() => Promise.reject(new Error("Python stopped.")));
    return Promise.race([work, gone]);
  }

  /** Run a line that is no part of the lesson, and leaves no trace in it. */
  async call(code) {
    const request = { code, silent: true, store_history: false, stop_on_error: false };
    this.busySince ||= Date.now(); // A kernel that was busy before this page opened won't say so.
    const { content } = await this.finish(this.kernel.requestExecute(request).done);
    if (content.status !== "ok") throw new Error(`${content.ename ?? "Stopped"}: ${content.evalue ?? ""}`);
  }

  /** Interrupt the kernel. Gives false if that can't be done, and it has been given up. */
  async stop() {
    const since = this.busySince;
    if (this.kernel && since && !isLite()) {
      await this.kernel.interrupt().catch(() => {});
      for (let waited = 0; waited < INTERRUPT_TAKES && this.busySince === since; waited += 0.1) await pause(0.1);
      if (this.busySince !== since) return true;
    }
    this.giveUp();
    return false;
  }

  giveUp() {
    this.#needsReplacing = true;
    this.#lost();
  }

  /** After a reload, the kernel may still be in the loop that made the student reload. */
  async #staysBusy(model) {
    if (model?.execution_state !== "busy") return false;
    await pause(1);
    return (await this.#check())?.execution_state === "busy";
  }

  /** What the server knows of the notebook's kernel, if anything. */
  async #check() {
    if (isLite()) return {};
    const inUse = this.kernel;
    // A server that is closing, or a dead network, may never answer.
    const asking = jupyter.KernelAPI.listRunning(this.services.serverSettings).catch(() => null);
    const running = await Promise.race([asking, pause(ANSWER_TAKES)]);
    const model = running?.find(({ id }) => id === this.session.session?.kernel?.id);
    this.offline = !running;
    // Out of reach is not gone: the network may come back with the kernel still there.
    if (running && !model && inUse === this.kernel) this.#lost();
    return model;
  }

  #lost() {
    this.busySince = 0;
    if (!this.kernel) return;
    this.kernel = undefined;
    this.#lose();
    this.onLost();
  }
}
