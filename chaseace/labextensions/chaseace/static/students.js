// Whose work is it? Signing in, renaming, bringing work in, and taking it away.
// Each function gives words to show, or nothing if the student cancelled.
import { askWho, isShared, recall, remember, setShared } from "./computer.js";
import { eraseCopies, readCopies } from "./copies.js";
import { ask, saveFile } from "./dom.js";
import { checkSize, encode, Events, fileStem, salvage, sameName } from "./events.js";

const whose = ({ name }) => (name ? `${name}'s work` : "work with no name");
export const where = ({ places }) => (places ? ` (${places})` : "");

/** On a shared computer nothing shows until this is done. */
export async function signIn(store, signal) {
  const read = (student) => store.folder.read(student).then(({ events }) => events, () => new Events());
  const hasWork = async (student) => (await read(student)).all.length + (await readCopies(store.place, student)).length > 0;
  const { name, folder } = await askWho(hasWork, signal);
  await store.switchTo(folder);
  if (!store.events.name) store.record(0, "", "name", name);
  // Work from before this computer was known to be shared has no secret word, until it is claimed.
  for (const student of await store.folder.unlocked().catch(() => [])) {
    const events = await read(student);
    if (!store.events.blank || events.blank || (events.name && !sameName(events.name, name))) continue;
    const text = `There is ${whose(events)}${where(events)} here, with no secret word. It may be someone else's.`;
    if (!(await ask("Is this work yours?", text, [["Yes, it's mine", true], ["No", false]], { cancel: false }))) continue;
    await eraseCopies(events.ids).catch(() => {});
    store.add(events.all.filter(({ kind }) => kind !== "name"));
    await store.save();
    if (!store.failures.folder) await store.folder.erase(student);
  }
}

/** A second student at a computer shows that it is shared. */
export async function changeStudent(store) {
  const text = isShared()
    ? "Your name and secret word will open your work again."
    : "From now on, each student's work opens only to their name and a secret word.";
  if (!(await askToDownload(store, "Let someone else work here?", text, "sign out"))) return;
  setShared(true);
  await store.switchTo(undefined);
}

export async function stopSharing(store) {
  const text = "Your work will open with no secret word, to anyone who uses this computer.";
  if (!(await ask("Is this your own device?", text, [["Yes, only I use it", true]]))) return;
  setShared(false);
  await store.switchTo(store.student);
}

export async function rename(store, name) {
  const old = store.events.name;
  if (!name || name === old) return;
  const choices = [["It's still me: correct my name", "me"], ["I'm someone else: start clean", "other"]];
  const who = !old || sameName(name, old) ? "me" : await ask(`Who is ${name}?`, `This page is showing ${old}'s work.`, choices);
  if (who === "other") return changeStudent(store);
  if (who !== "me") return;
  store.record(0, "", "name", name);
  await store.save();
  if (isShared() && !sameName(name, old)) return `Your hand-in will say ${name}. To sign in here, go on using your first spelling.`;
}

export async function upload(store, file) {
  let read;
  try {
    checkSize(file.size);
    read = salvage(await file.text());
  } catch (error) {
    throw new Error(`${file.name} ${error.message}. Nothing here was changed.`);
  }
  return `${await bringIn(store, read.events, file.name)}${read.fault && ` ${file.name} ${read.fault}.`}`;
}

/** Add `theirs` to the work here, removing nothing. If it may be someone else's, ask first. */
export async function bringIn(store, theirs, source, { mine = false } = {}) {
  const text = `There is ${whose(theirs)}${where(theirs)} in ${source}, and this page is showing ${whose(store.events)}.
    Work that has been joined can't be separated. To keep them apart, press Cancel, then More, then Change student.`;
  const choices = [["Yes, both are mine: join them", true]];
  if (mine || store.events.mayJoin(theirs) || (await ask("Are both of these yours?", text, choices))) return merge(store, theirs, source);
  return "Nothing here was changed.";
}

function merge(store, theirs, source) {
  const [before, name] = [store.events.all, store.events.name];
  const news = store.add(theirs.all);
  if (name && !store.events.name) store.record(0, "", "name", name);
  if (!news.length) return `Everything in ${source} is already here.`;
  const place = ({ lesson, key, kind }) => `${lesson} ${key} ${kind}`;
  const taken = new Set(before.map(place));
  const clash = (...kinds) => news.some((event) => kinds.includes(event.kind) && taken.has(place(event)));
  return [
    `Restored ${source}${where(new Events(news))}.`,
    news.some(({ kind, text }) => kind === "code" && text) && "Your code is back in its cells, and has not been run.",
    clash("answer", "writing", "code") && "Where you had answered in both places, the newer answer is showing.",
    clash("prediction") && "Where you had predicted in both places, your first prediction stands.",
  ].filter(Boolean).join(" ");
}

export function download({ events }) {
  const fileName = `chaseace-${fileStem(events.name)}.json`;
  saveFile(fileName, encode(events.all));
  remember("localStorage", downloadedKey(events), lastWorked(events));
  const unnamed = events.name ? "" : " It has no name on it: type yours and download again.";
  return `Look for ${fileName} in your downloads.${unnamed}`;
}

const downloadedKey = ({ ids }) => `chaseace: downloaded ${ids[0]}`;

/** When the student last did something that they would be sorry to lose. */
function lastWorked(events) {
  const work = events.all.filter(({ kind }) => !["student", "name", "state", "unfinished"].includes(kind));
  return work.reduce((latest, { time }) => Math.max(latest, time), 0);
}

export function needsDownload({ events }) {
  return lastWorked(events) > Number(recall("localStorage", downloadedKey(events)));
}

/** Gives true if the student wants to `act`. */
async function askToDownload(store, title, text, act) {
  const choice = await ask(title, text, [[`Download my hand-in, then ${act}`, "download"], [`Just ${act}`, "act"]]);
  if (choice === "download") download(store);
  return Boolean(choice);
}

export async function remove(store) {
  const text = `This removes ${whose(store.events)}, in every lesson, from the lessons' folder and from this browser.
    Only a hand-in can bring it back.`;
  if (!(await askToDownload(store, "Remove your work from this computer?", text, "remove my work"))) return;
  await store.erase().catch(() => {
    throw new Error("Your work has gone from this browser's copy, but the lessons' folder couldn't be reached to remove it there.");
  });
  if (store.setting === "elsewhere") return "Your work has gone from this browser. It is still in the folder that CHASEACE_WORK names.";
  return "Your work has been removed. Any hand-in that you downloaded is still in this computer's downloads.";
}
