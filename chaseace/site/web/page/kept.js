// Keeps one folder of the kernel's in the browser. The kernel's own disk is only memory.
// A student's work doesn't come this way, since the page keeps that; the teacher's class does.
// The teacher's page (course/teacher/keeping.js) says when to keep it, and when to remove it.

const TABLE = "files";
const LOOK_EVERY = 300; // Milliseconds. It can look only while Python is idle.

export async function keepFolder(FS, folder, site) {
  const opening = indexedDB.open(`chaseace ${site} ${folder}`);
  opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE, { keyPath: "path" });
  const database = await result(opening);
  const table = (mode) => database.transaction(TABLE, mode).objectStore(TABLE);
  for (const { path, contents } of await result(table("readonly").getAll())) {
    writeFile(FS, path, contents);
  }
  // Only this kernel's changes are stored, so a second tab can't undo them by lacking a file.
  let before = stamps(FS, folder);
  let wanted = false;
  new BroadcastChannel(`chaseace class ${site}`).onmessage = ({ data }) => {
    wanted = data === "keep";
    if (wanted) return;
    table("readwrite").clear();
    before = new Map();
  };
  setInterval(() => {
    if (!wanted) return;
    const now = stamps(FS, folder);
    for (const [path, stamp] of now) {
      if (before.get(path) !== stamp) table("readwrite").put({ path, contents: FS.readFile(path) });
    }
    for (const path of before.keys()) if (!now.has(path)) table("readwrite").delete(path);
    before = now;
  }, LOOK_EVERY);
}

export function writeFile(FS, path, contents) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, contents, { canOwn: true });
}

// For each file, something that changes whenever it does.
function stamps(FS, path, found = new Map()) {
  if (!FS.analyzePath(path).exists) return found;
  const { mode, ino, mtime, size } = FS.stat(path);
  if (!FS.isDir(mode)) return found.set(path, `${ino} ${mtime.getTime()} ${size}`);
  for (const name of FS.readdir(path)) {
    if (name !== "." && name !== "..") stamps(FS, `${path}/${name}`, found);
  }
  return found;
}

function result(request) {
  return new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}
