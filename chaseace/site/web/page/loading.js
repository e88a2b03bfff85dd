// The progress bar that shows while Python loads. python.js reports to it from the kernel's worker.

const GIVE_UP_AFTER = 45_000; // With no progress. A download that has stalled never fails.

export class Loading {
  channel = `chaseace-loading-${Math.random()}`;
  #box = document.createElement("aside");
  #timer;

  constructor() {
    this.#box.className = "ca-site-loading";
    this.#box.innerHTML = `<span role="status"></span>
      <progress aria-label="Loading Python" max="1"></progress>
      <button hidden>Reload</button>`;
    this.#box.querySelector("button").onclick = () => location.reload();
    document.body.append(this.#box);
    this.show({ done: 0 });
    this.reports = new BroadcastChannel(this.channel);
    this.reports.onmessage = ({ data }) => this.show(data);
    addEventListener("offline", () => this.#box.hidden || this.show({ failed: "the network has gone" }));
  }

  show({ done, failed }) {
    const [words, bar, reload] = this.#box.children;
    const message = failed
      ? `Python could not be loaded (${failed}). Check the connection. Your work is safe.`
      : "Python is loading. You can read while you wait.";
    if (words.textContent !== message) words.textContent = message;
    if (done) bar.value = done;
    else bar.removeAttribute("value"); // A bar with no value keeps moving.
    bar.hidden = Boolean(failed);
    reload.hidden = !failed;
    this.#box.hidden = done === 1;
    clearTimeout(this.#timer);
    if (!failed && done !== 1) this.#timer = setTimeout(() => this.show({ failed: "nothing has come for a while" }), GIVE_UP_AFTER);
  }
}
