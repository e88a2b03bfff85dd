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
    return ["", ...(await this.#list(this.#path(""))).map(({ name }) => name).filter((name) => name.startsWith("student-"))];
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

  has(student, name) {
    return this.#exists(this.#path(student, name));
  }

  async write(student, name, content) {
    await this.#makeFolder(this.#path(student));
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
    return (await this.#list(this.#path(student))).filter(({ name, type }) => type !== "directory" && name.endsWith(".json"));
  }

  /** Asking for a folder that isn't there would fill the console and the server's log. */
  async #list(path) {
    if (!(await this.#exists(path))) return [];
    const { content } = await this.contents.get(path, { content: true });
    return Array.isArray(content) ? content : [];
  }

  async #exists(path) {
    const { basename, dirname } = jupyter.PathExt;
    return path === this.beside || (await this.#list(dirname(path))).some(({ name }) => name === basename(path));
  }

  async #readText(student, name) {
    const { content } = await this.contents.get(this.#path(student, name), { type: "file", format: "text", content: true });
    return typeof content === "string" ? content : JSON.stringify(content); // JupyterLite parses JSON unasked.
  }

  async #makeFolder(path) {
    if (await this.#exists(path)) return;
    const above = jupyter.PathExt.dirname(path);
    await this.#makeFolder(above);
    const made = await this.contents.newUntitled({ path: above, type: "directory" });
    // If another tab has just made it, the renaming fails and ours is not needed.
    await this.contents.rename(made.path, path).catch(() => this.contents.delete(made.path));
  }
}
