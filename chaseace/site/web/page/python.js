// JupyterLite's kernel takes this module for Pyodide. It runs in the kernel's worker, where it
// starts the real Pyodide and fills it from the site's packs.

import { Downloads, untar } from "./downloads.js";
import { keepFolder, writeFile } from "./kept.js";

const INTERPRETER = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];
const COURSE = "/course";
// Nearly every lesson begins with these, so they load while the student reads.
const WARM_UP = ["numpy", "sympy", "chaseace.course"];
const SHARE_FOR_DOWNLOADS = 0.7; // Of the progress bar.

export async function loadPyodide({ site, stdout, stderr }) {
  const channel = new BroadcastChannel(site.channel);
  let failed = false; // Other downloads go on after one has failed.
  try {
    return await start(site, { stdout, stderr }, (done) => failed || channel.postMessage({ done }));
  } catch (error) {
    failed = true;
    channel.postMessage({ failed: String(error.message).trim().split("\n").at(-1) });
    throw error;
  }
}

async function start(site, streams, report) {
  const downloads = new Downloads(site.root, (bytes) => {
    report(SHARE_FOR_DOWNLOADS * Math.min(1, bytes / site.bytes));
  });
  const [pyodide, course, ...libraries] = await Promise.all([
    startPyodide(site, downloads, streams),
    ...[site.course, ...site.libraries].map(async (name) => (await downloads.file(name)).arrayBuffer()),
  ]);

  const sitePackages = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const pack of libraries) unpack(pyodide, pack, sitePackages);
  unpack(pyodide, course, COURSE);
  if (site.folder === "teacher") {
    // Where storage is blocked, the page has said so already.
    await keepFolder(pyodide.FS, `${COURSE}/teacher/my-class`, site.root).catch(() => {});
  }
  // Or `import sympy` in a cell would fetch Pyodide's own copy over ours.
  for (const name of site.packed) {
    pyodide.loadedPackages[pyodide.lockfile.packages[name]?.name ?? name] = "default channel";
  }
  if (!pyodide.loadedPackages.numpy) throw new Error("NumPy did not arrive");
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  const kernel = pyodide.pyimport("chaseace.site.kernel");
  kernel.prepare(`${COURSE}/${site.folder}`);
  for (const [step, name] of WARM_UP.entries()) {
    report(SHARE_FOR_DOWNLOADS + ((1 - SHARE_FOR_DOWNLOADS) * (step + 1)) / (WARM_UP.length + 1));
    kernel.warm_up(name);
  }
  report(1);
  return pyodide;
}

// Its files are fetched here and handed over from memory. So the bar can count them, a failure is
// reported where Pyodide would wait for ever, and the host needn't know .mjs and .wasm.
async function startPyodide(site, downloads, streams) {
  const indexURL = new URL(site.distribution, site.root).href;
  const [files, lock] = await Promise.all([
    site.interpreter ? downloads.pack(site.interpreter) : downloads.files(indexURL, INTERPRETER),
    downloads.file(`${indexURL}pyodide-lock.json`),
  ]);
  const address = (name, type) => URL.createObjectURL(new Blob([files.get(name)], { type }));
  const loader = await import(address("pyodide.mjs", "text/javascript"));
  const glue = await import(address("pyodide.asm.mjs", "text/javascript"));
  // Pyodide has an option for each of its files but this one.
  const fetch = self.fetch;
  self.fetch = (url, options) =>
    String(url).endsWith("pyodide.asm.wasm")
      ? fetch(address("pyodide.asm.wasm", "application/wasm"))
      : fetch(url, options);
  return loader.loadPyodide({
    ...streams,
    indexURL,
    packageBaseUrl: indexURL,
    convertNullToNone: true, // As in any other kernel, for what widgets send.
    packages: site.packed.includes("numpy") ? [] : ["numpy"],
    createPyodideModule: glue.default,
    stdLibURL: address("python_stdlib.zip"),
    lockFileContents: await lock.text(),
  });
}

// By way of files, since Python's own memory would never shrink again.
function unpack({ FS, runPython }, pack, folder) {
  FS.writeFile("/tmp/xz", new Uint8Array(pack), { canOwn: true });
  runPython(`import lzma, shutil
with lzma.open("/tmp/xz") as xz, open("/tmp/tar", "wb") as tar: shutil.copyfileobj(xz, tar, 2**20)`);
  for (const [name, contents] of untar(FS.readFile("/tmp/tar"))) writeFile(FS, `${folder}/${name}`, contents);
  for (const used of ["/tmp/xz", "/tmp/tar"]) FS.unlink(used);
}
