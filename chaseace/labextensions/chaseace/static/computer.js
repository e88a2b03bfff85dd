// Whether this computer is shared and, if it is, whose private folder is open.
import { ask, button, element, showDialog } from "./dom.js";
import { fingerprint, longest, spelling } from "./events.js";

const SHARED = "chaseace: shared computer";
const SHORTEST_WORD = 4;

/** @type {Map<string, string>} For a browser that refuses to store anything. */
const inMemory = new Map();

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 */
export function recall(storage, key) {
  try {
    return window[storage].getItem(key) ?? "";
  } catch {
    return inMemory.get(key) ?? "";
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {string} text
 */
export function remember(storage, key, text) {
  try {
    window[storage].setItem(key, text);
  } catch {
    inMemory.set(key, text);
  }
}

export const isShared = () => recall("localStorage", SHARED) === "yes";

/** @param {boolean} shared */
export const setShared = (shared) => remember("localStorage", SHARED, shared ? "yes" : "no");

/** @type {Promise<void> | undefined} */
let asking;

/** Ask once, however many pages are opening. */
export async function askIfShared() {
  if (recall("localStorage", SHARED)) return;
  const text = "On a shared computer, your work opens only to your name and a secret word.";
  const choices = [["Others use it too", true], ["It's my own device", false]];
  await (asking ??= ask("Do other people use this computer?", text, choices, { cancel: false }).then(setShared));
}

/**
 * Ask for a name and a secret word. Together they name a folder, and the word is kept nowhere.
 * @param {(folder: string) => Promise<boolean>} hasWork
 * @param {AbortSignal} signal Closes the dialog, once someone's work is open.
 * @returns {Promise<{name: string, folder: string}>}
 */
export function askWho(hasWork, signal) {
  const name = element("input", { maxLength: longest("name"), autocomplete: "off", spellcheck: false });
  // Not a password box, which the browser would offer to fill in for the next student.
  const word = element("input", { className: "ca-secret", autocomplete: "off", spellcheck: false });
  const problem = element("p", { role: "alert" });

  return new Promise((answer) => {
    /** @param {boolean} isNew */
    const choose = (isNew) => async () => {
      const folder = `private-${fingerprint(`${spelling(name.value)}\n${spelling(word.value)}`)}`;
      if (!name.value.trim() || word.value.trim().length < SHORTEST_WORD)
        problem.textContent = `Type your name, and a secret word of at least ${SHORTEST_WORD} letters.`;
      else if ((await hasWork(folder)) === isNew)
        problem.textContent = isNew
          ? "That name and word already have work here. If it is yours, press Open my work. If not, choose another word."
          : "No work here has that name and word. Check both. Or press I'm new here, and then upload your hand-in.";
      else answer({ name: name.value.trim(), folder });
    };
    word.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && choose(false)());
    signal.onabort = showDialog("Who is working?", undefined, [
      element("p", {}, "Use the same name and word each time. Choose a word that isn't your password anywhere else."),
      element("label", {}, "Name", name),
      element("label", {}, "Secret word", word),
      problem,
      button("Open my work", choose(false)),
      button("I'm new here", choose(true)),
    ]);
  });
}
