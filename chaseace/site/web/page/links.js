// Links between lessons. Left alone, each would open a tab on a file browser that isn't there.

const ROOT = new URL("..", import.meta.url);
const FILES = new URL("files/", ROOT);
const OFFLINE = "That page needs the network, which can't be reached. This one still works, and so does Download hand-in.";

export function pageOf(path) {
  return new URL(`notebooks/index.html?path=${encodeURIComponent(path)}`, ROOT).href;
}

export function fileOf(path) {
  return new URL(path.split("/").map(encodeURIComponent).join("/"), FILES).href;
}

/** Open another page. With no network and no offline copy, that would be an error page, and no hand-in. */
export async function go(path) {
  const asking = { cache: "no-store", signal: AbortSignal.timeout(10_000) };
  if (!(await fetch(new URL("edition.json", ROOT), asking).catch(() => null))?.ok) return alert(OFFLINE);
  if (window.chaseaceSite) window.chaseaceSite.movingOn = true;
  location.assign(pageOf(path));
}

export function followLinksInThisTab(here) {
  const follow = (event) => {
    const link = event.target.closest?.("a[href]");
    const path = link && (link.dataset.sitePath ?? pathIn(link, here));
    if (!path) return;
    // With Ctrl or the middle button, the browser then follows it in the ordinary way.
    event.stopPropagation();
    link.dataset.sitePath = path;
    link.href = path.endsWith(".ipynb") ? pageOf(path) : fileOf(path);
    link.target = path.endsWith(".ipynb") ? "_self" : "_blank";
    const elsewhere = event.type !== "click" || event.ctrlKey || event.metaKey || event.shiftKey;
    if (elsewhere || link.target !== "_self") return;
    event.preventDefault();
    go(path);
  };
  for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, follow, true);
}

// The file of the course that a link leads to, if any. In the bare text, links are relative.
function pathIn(link, here) {
  const written = link.getAttribute("href");
  const { origin, pathname } = new URL(written, fileOf(here));
  const isOurs = origin === FILES.origin && pathname.startsWith(FILES.pathname);
  if (!isOurs || written.startsWith("#")) return null;
  return decodeURIComponent(pathname.slice(FILES.pathname.length));
}
