// The one place that says what Python is doing, with the one button that helps.
import { button, element } from "./dom.js";
import { isLite } from "./jupyter.js";

const BUSY_AFTER = 2000;
const STUCK_AFTER = 10_000;
const LOADING_TAKES = { server: 60_000, lite: 300_000 };

export class Banner {
  #shown = {};

  constructor(page) {
    this.page = page;
    this.words = element("p", { role: "status" });
    this.progress = element("progress", { ariaLabel: "Getting ready" });
    this.button = button("", () => this.#shown.action?.(), "ca-main");
    this.node = element("div", { className: "ca-banner" }, this.words, this.progress, this.button);
  }

  refresh() {
    const { runner, cells } = this.page;
    const now = this.#state();
    this.page.node.dataset.caState = now.name;
    this.page.node.classList.toggle("ca-offline", now.name === "offline");
    if (now.words !== this.#shown.words) this.words.textContent = now.words ?? "";
    const hadFocus = this.node.contains(document.activeElement);
    this.button.hidden = !now.label;
    if (now.label !== this.#shown.label) this.button.textContent = now.label ?? "";
    if (hadFocus && !now.label) this.page.panel.content.activate();
    this.progress.hidden = now.name !== "starting";
    if (runner.ran.size) this.progress.value = runner.ran.size / cells.code.length;
    else this.progress.removeAttribute("value");
    this.#shown = now;
  }

  /** Lead the student here from a button that can't work yet. */
  point() {
    this.node.animate({ opacity: [1, 0.3, 1] }, { duration: 400, iterations: 2 });
    this.button.focus();
  }

  #state() {
    const { runner, python, noun } = this.page;
    const start = () => runner.start();
    const stop = { label: "■ Stop", action: () => runner.stop() };
    const carryOn = { label: "Carry on", action: start };
    // Loading the libraries can take a slow computer a while, and is not being stuck.
    const loading = !runner.linked || (runner.current && runner.current === this.page.cells.code[0]);
    const busyFor = python.kernel && python.busySince ? Date.now() - python.busySince : 0;
    const quietFor = Math.min(busyFor, Date.now() - python.heardAt);

    if (python.offline) return { name: "offline", words: this.#offline(), ...carryOn };
    if (quietFor > (loading ? LOADING_TAKES[isLite() ? "lite" : "server"] : STUCK_AFTER))
      return { name: "stuck", words: "This seems stuck. A loop may never be ending. Stopping it loses none of your work.", ...stop };
    if (busyFor > BUSY_AFTER && !loading) return { name: "busy", words: "Python is busy working something out.", ...stop };
    if (runner.gettingReady || (loading && busyFor))
      return { name: "starting", words: `${loading && isLite() ? "Loading Python" : "Getting ready"}. You can read on meanwhile.` };
    if (runner.failure)
      return { name: "failed", words: `Python could not get ready. ${runner.failure}`, ...carryOn };
    if (runner.linked && !runner.waiting.length) return { name: "ready" };
    if (this.page.lost)
      return { name: "lost", words: "Python has stopped, as it does after a break or a restart. Nothing is lost.", ...carryOn };
    if (this.page.resuming) return { name: "resting", words: "Ready to pick up where you left off?", ...carryOn };
    const label = noun === "page" ? "Start this page" : `Start ${noun}`;
    return { name: "new", words: "Everything on this page comes to life with one button.", label, action: start };
  }

  #offline() {
    if (!this.page.store) return "The server can't be reached. Start it again, or check the network.";
    const next = this.page.link.onBinder
      ? "This Binder may have closed. Download your hand-in, then open your teacher's link again."
      : "Download your hand-in to be safe, then check that JupyterLab is still running.";
    return `The server can't be reached, but your work is still on this page. ${next}`;
  }
}
