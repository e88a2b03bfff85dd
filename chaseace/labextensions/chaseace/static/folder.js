// The folder my-work/, reached without a kernel. It is laid out as in course/work/folders.py.
// `student` is the name of one student's folder inside it, or "" for my-work/ itself.
import { checkSize, encode, Events, LATEST_SAVED, randomHex, salvage } from "./events.js";
import { jupyter } from "./jupyter.js";

const STUDENTS = /^(student|private)-[0-9a-f]+$/;
const CURRENT = "current.txt";

export const newStudent = () => `student-${randomHex(4)}`;

export class Folder {
  constructor(contents, beside) {
    this.contents = contents;
    this.beside = beside;
  }

  async current() {
    const student = (await this.has("", CURRENT)) ? (await this.#readText("", CURRENT)).trim() : "";
    return STUDENTS.test(student) ? student : "";
  }

  setCurrent(student) {
    return this.write("", CURRENT, `${student}\n`);
  }

  /** Those whose work has no secret word. */
  async unlocked() {
    return ["", ...(await this.#list("")).map(({ name }) => name).filter((name) => name.startsWith("student-"))];
  }

  /** One student's events, and what is wrong with each file that had to be skipped. */
  async read(student) {
    const [events, faults] = [new Events(), []];
    const reading = (await this.#files(student)).map(async ({ name, size }) => {
      try {
        checkSize(size);
        const text = await this.#readText(student, name).catch(() => Promise.reject(new Error("can't be opened")));
        const read = salvage(text, LATEST_SAVED);
        events.add(read.events.all);
        if (read.fault) faults.push(`The saved file ${name} ${read.fault}.`);
      } catch (error) {
        faults.push(`The saved file ${name} ${error.message}. It has been left as it is, and skipped.`);
      }
    });
    await Promise.all(reading);
    return { events, faults };
  }

  async has(student, name) {
    return (await this.#list(student)).some((item) => item.name === name);
  }

  async write(student, name, content) {
    await this.#makeFolder(this.beside, "my-work");
    if (student) await this.#makeFolder(this.#path(""), student);
    await this.contents.save(this.#path(student, name), { type: "file", format: "text", content });
  }

  async erase(student) {
    for (const { name } of await this.#files(student)) await this.eraseFile(student, name);
  }

  /** The file is emptied first, since Jupyter may only move it to the recycle bin. */
  async eraseFile(student, name) {
    await this.write(student, name, encode([]));
    await this.contents.delete(this.#path(student, name));
  }

  #path(student, name = "") {
    return jupyter.PathExt.join(this.beside, "my-work", student, name);
  }

  async #files(student) {
    return (await this.#list(student)).filter(({ name, type }) => type !== "directory" && name.endsWith(".json"));
  }

  async #list(student) {
    const exists = student ? await this.has("", student) : await this.#holds(this.beside, "my-work");
    return exists ? this.#items(this.#path(student)) : [];
  }

  async #items(path) {
    const { content } = await this.contents.get(path, { content: true });
    return Array.isArray(content) ? content : [];
  }

  async #holds(path, name) {
    return (await this.#items(path)).some((item) => item.name === name);
  }

  async #readText(student, name) {
    const { content } = await this.contents.get(this.#path(student, name), { type: "file", format: "text", content: true });
    return typeof content === "string" ? content : JSON.stringify(content); // JupyterLite parses JSON unasked.
  }

  async #makeFolder(path, name) {
    if (await this.#holds(path, name)) return;
    const made = await this.contents.newUntitled({ path, type: "directory" });
    // If another tab has just made it, the renaming fails and ours is not needed.
    await this.contents.rename(made.path, jupyter.PathExt.join(path, name)).catch(() => this.contents.delete(made.path));
  }
}
