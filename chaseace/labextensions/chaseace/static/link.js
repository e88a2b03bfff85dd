// Keeps the kernel's copy of the work in step with the page's. Its other end is work/link.py.
import { Events, fromRow, isRow, toRow } from "./events.js";

const TARGET = "chaseace-work";
const MODULE = `__import__("importlib").import_module("chaseace.course.work.link")`;
// A JSON string is a Python string too.
const literal = (value) => JSON.stringify(JSON.stringify(value));

export class Link {
  onBinder = /binder/i.test(location.host + location.pathname.split("/user/")[0]);
  #unsent = new Events();
  #typed = new Map();
  #greet;

  constructor(store, python) {
    Object.assign(this, { store, python });
    // Not the comm's own handler, which would miss what is sent to an earlier tab's comm.
    python.session.iopubMessage.connect((_, { header, content }) => {
      if (header.msg_type === "comm_msg" && content.data?.target === TARGET) this.#hear(content.data);
    });
  }

  async attach(kernel) {
    const { store, python } = this;
    kernel.registerCommTarget(TARGET, () => {});
    const greeting = new Promise((done) => (this.#greet = done));
    await python.call(`${MODULE}.attach(${literal({ folder: store.student, ids: store.events.ids })})`);
    const { setting, binder, events } = await python.finish(greeting);
    this.onBinder ||= binder;
    if (setting) await store.leaveFolder(setting, events.map(fromRow));
    this.#unsent = new Events(store.events.all);
    await this.send();
  }

  /** Note events that the kernel has yet to be sent. */
  owe(events) {
    this.#unsent.add(events);
  }

  async send() {
    const events = this.#unsent.all;
    if (!events.length) return;
    await this.python.call(`${MODULE}.receive(${literal(events.map(toRow))})`);
    this.#unsent = new Events(new Events(events).news(this.#unsent.all));
  }

  /** Keep what is being typed in a question's box. */
  type({ lesson, key, kind, text }, from) {
    this.store.record(lesson, key, kind, text, from);
    this.#typed.set(`${lesson} ${key} ${kind}`, text);
  }

  forgetTyping() {
    this.#typed.clear();
  }

  #hear(message) {
    if ("setting" in message) return this.#greet?.(message);
    // A kernel may still be working for the student who was here before.
    if (!this.store.events.ids.some((id) => message.ids.includes(id))) return;
    for (const event of this.store.add(message.events.filter(isRow).map(fromRow), this)) {
      // A press of Save that had to wait for a busy kernel must not undo what was typed since.
      const text = this.#typed.get(`${event.lesson} ${event.key} ${event.kind}`);
      if (text !== undefined) this.type({ ...event, text }, this.python);
    }
  }
}
