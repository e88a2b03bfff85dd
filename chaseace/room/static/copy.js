// The teacher's own copy of the record, since a Binder can vanish with its files.

import { h, part, stored, write } from "./parts.js";

/** @typedef {import("../../widgets/parts/socket.js").Message} Message */

const KEPT = "chaseace-room-copy";
const SAVE_EVERY = 3000;
// Other Binders can read this browser's storage, and so can its next user. So these stay out of it.
const PRIVATE = ["named", "work"];

let code = "";
/** @type {Message[]} */
let entries = [];
let saved = 0;
let downloaded = 0;

/** @param {Message[]} entries */
const asRecord = entries => JSON.stringify({ format: "chaseace-room", version: 1, code, entries });

/** @param {string} roomCode @param {Message} changes */
export function keepCopy(roomCode, changes) {
  if (roomCode != code) [code, entries, saved, downloaded] = [roomCode, [], 0, 0];
  if (changes.entries) entries = entries.slice(0, changes.from).concat(changes.entries);
}

/**
 * Offer the copy of an earlier room that was never downloaded.
 * @param {string} roomCode @param {(record: string) => void} restore
 */
export function offerCopy(roomCode, restore) {
  const copy = stored(KEPT);
  const earlier = copy.match(/"code":"(\w+)"/)?.[1];
  part("offer").hidden = !earlier || earlier == roomCode;
  write(part("offered"), `This browser has a copy of room ${earlier}, without names or marks.`);
  part("accept").onclick = () => restore(copy);
  part("decline").onclick = () => {
    stored(KEPT, null);
    part("offer").hidden = true;
  };
}

function save() {
  const isWorthKeeping = entries.length > saved && entries.some(({ kind }) => kind == "hand");
  if (!isWorthKeeping || !part("offer").hidden) return;
  saved = entries.length;
  stored(KEPT, asRecord(entries.filter(({ kind }) => !PRIVATE.includes(kind))));
}

// This needs no server.
part("download").onclick = () => {
  const href = URL.createObjectURL(new Blob([asRecord(entries)], { type: "application/json" }));
  h("a", { href, download: `${code}-record.json` }).click();
  saved = downloaded = entries.length;
  if (part("offer").hidden) stored(KEPT, null);
};

setInterval(save, SAVE_EVERY);
addEventListener("beforeunload", event => {
  save();
  if (entries.slice(downloaded).some(({ kind }) => kind == "work")) event.preventDefault();
});
