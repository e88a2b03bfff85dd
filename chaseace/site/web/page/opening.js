// Opens a lesson: its text at once, then the app behind that, then Python.

import { Loading } from "./loading.js";
import { fileOf, followLinksInThisTab, go, pageOf } from "./links.js";
import { keepOffline } from "./offline.js";

const ROOT = new URL("..", import.meta.url);
const START = "start.ipynb";

export async function open(edition) {
  const path = new URLSearchParams(location.search).get("path");
  if (!path) return location.replace(pageOf(START));
  fetchOnlyTheNewest(edition);
  await add("link", { rel: "stylesheet", href: new URL("site.css", import.meta.url) });
  const text = await showText(path, edition);
  followLinksInThisTab(path);
  if (!Object.hasOwn(edition.editions, path)) return;

  const loading = new Loading();
  // Failing that, the app's files come from the host one by one.
  await keepOffline(edition, ROOT, () => loading.show({ done: 0 })).catch(console.warn);
  // For the lesson page's extension.
  window.chaseaceSite = { go, prepare: (app) => prepare(app, path, edition.editions[path], text) };
  add("script", {
    id: "jupyter-config-data",
    type: "application/json",
    textContent: JSON.stringify(configuration(edition, path, loading.channel)),
  });
  await add("script", { src: new URL(edition.app.script, ROOT) }).catch(() => loading.show({ failed: "the app did not arrive" }));
}

// Static hosts let a browser reuse a file for minutes or days, and JupyterLite fetches the
// notebooks under names that never change.
function fetchOnlyTheNewest({ listings }) {
  const fetch = window.fetch;
  window.fetch = async (request, options) => {
    // It also asks the host what is in folders that exist only in this browser, such as my-work.
    const listing = String(request).match(/\/(api\/contents\/.*)/)?.[1];
    if (listing && !listings.includes(decodeURI(listing))) return Response.json({ content: [] });
    return fetch(request, { cache: "no-cache", ...options });
  };
}

async function showText(path, edition) {
  const text = document.createElement("main");
  text.className = "ca-site-text";
  if (Object.hasOwn(edition.editions, path)) {
    const reply = await fetch(new URL(`text/${edition.editions[path]}.html`, ROOT));
    text.innerHTML = reply.ok ? await reply.text() : "";
  } else {
    text.innerHTML = `<h1>There is no such page</h1><p><a href="${pageOf(START)}">See the lessons</a>.</p>`;
  }
  document.body.append(text);
  document.title = text.querySelector("h1")?.textContent ?? document.title;
  return text;
}

// The app opens its notebook only once this has finished.
async function prepare({ serviceManager: { contents }, shell }, path, edition, text) {
  // So that links.js knows a link for ours, even if this browser has a copy of its file.
  contents.getDownloadUrl = async (file) => fileOf(file);
  // A notebook that was ever saved in this browser would hide every newer one. The student's work
  // is not in it, but in my-work.
  const stored = await contents.get(path, { content: true });
  if (stored.content?.metadata?.chaseace_edition !== edition) await contents.delete(path);
  shell.currentChanged.connect(async () => {
    const panel = shell.currentWidget;
    await Promise.all([panel.context.ready, panel.revealed]);
    swap(text, panel.content);
  });
}

// Takes the bare text away, leaving the reader at the same heading of the real notebook.
function swap(text, notebook) {
  const heading = [...text.querySelectorAll("h2")].findLast((one) => one.getBoundingClientRect().top < innerHeight / 2);
  const hasIt = (cell) => cell.model.sharedModel.getSource().includes(`## ${heading.textContent}`);
  const index = heading && text.scrollTop > 0 ? notebook.widgets.findIndex(hasIt) : -1;
  if (index >= 0) notebook.scrollToItem(index, "start").catch(() => {});
  text.remove();
}

function configuration({ app, python }, path, channel) {
  const folder = path.split("/").slice(0, -1).join("/");
  const kernel = {
    pyodideUrl: new URL("python.js", import.meta.url),
    loadPyodideOptions: {
      // The kernel would download these unless told that they are there already.
      packages: ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"],
      site: { ...python, root: ROOT, folder, channel },
    },
  };
  return {
    ...app.config,
    baseUrl: ROOT.pathname,
    fullLabextensionsUrl: `${ROOT.pathname}extensions`,
    litePluginSettings: { "@jupyterlite/pyodide-kernel-extension:kernel": kernel },
  };
}

function add(tag, properties) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror }));
  });
}
