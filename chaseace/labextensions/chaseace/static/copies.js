// The browser's own copy of each student's work. It has a record for each event, so that a
// keystroke writes little, and two tabs add to a copy without overwriting it.
// Any other Binder at this address can read it, so it holds no name, and no address with one in it.
import { Events, fingerprint, fromRow, isRow, slot, toRow } from "./events.js";

const TABLE = "events";
let opening;

function database() {
  opening ??= new Promise((done, fail) => {
    const request = indexedDB.open("chaseace", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { keyPath: ["id", "place", "slot"] });
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
  return opening;
}

async function transact(mode, act) {
  const transaction = (await database()).transaction(TABLE, mode);
  const request = act(transaction.objectStore(TABLE));
  if (!request) transaction.commit?.(); // At once, in case the page is closing.
  return new Promise((done, fail) => {
    transaction.oncomplete = () => done(request?.result);
    transaction.onabort = () => fail(transaction.error);
  });
}

/**
 * `place` stands for the server and folder, so an old hand-in at one can't overwrite another's copy.
 * `owner` is the student's private folder on a shared computer, and otherwise "".
 */
export function keepCopy({ id, place, owner }, events) {
  return transact("readwrite", (table) => {
    for (const event of events)
      if (event.kind !== "name") table.put({ id, place, owner, slot: slot(event), row: toRow(event) });
  });
}

/** Drop what was copied at other places once the `work` here has it, and the names in older copies. */
export function tidyCopies(place, work) {
  return transact("readwrite", (table) => {
    const request = table.getAll();
    request.onsuccess = () => {
      const { ids } = work;
      for (const record of request.result) {
        const event = fromRow(record.row);
        const spare = ids.includes(record.id) && record.place !== place && !work.news([event]).length;
        const older = record.owner === undefined;
        if (spare || older) table.delete([record.id, record.place, record.slot]);
        if (older && !spare && event.kind !== "name") table.put({ ...record, place: fingerprint(record.place), owner: "" });
      }
    };
    return request;
  });
}

export function eraseCopies(ids) {
  return transact("readwrite", (table) => {
    for (const id of ids) table.delete(IDBKeyRange.bound([id], [id, []]));
  });
}

/** Each of `owner`'s copies: `all` of it, and the part that was made `here`, at this place. */
export async function readCopies(place, owner) {
  const records = await transact("readonly", (table) => table.getAll()).catch(() => []);
  const owned = records.filter((record) => record.owner === owner && isRow(record.row));
  const copies = [];
  for (const id of new Set(owned.map((record) => record.id))) {
    const ofId = owned.filter((record) => record.id === id);
    let copy = copies.find(({ all }) => all.overlaps(new Events(eventsIn(ofId))));
    if (!copy) copies.push((copy = { all: new Events(), here: new Events() }));
    copy.all.add(eventsIn(ofId));
    copy.here.add(eventsIn(ofId.filter((record) => record.place === place)));
  }
  return copies;
}

const eventsIn = (records) => records.map(({ row }) => fromRow(row));
