// The browser's end of keeping.py. Its copy of the marks is shared by every tab at this address.
/** @param {{model: any}} context */
function initialize({ model }) {
  const place = model.get("place");
  // Every Binder should find the one copy, but each site has its own, named for its top folder.
  const name = `chaseace class ${place === "site" ? new URL("..", location.href) : place}`;
  const tabs = new BroadcastChannel(name); // The site's kept.js listens too.

  // The warning must outlast a kernel that has stopped, so only the next kernel's takes its place.
  const page = /** @type {any} */ (globalThis);
  page.chaseaceKeeping?.abort();
  const { signal } = (page.chaseaceKeeping = new AbortController());
  addEventListener("beforeunload", (event) => model.get("at_risk") && event.preventDefault(), { signal });
  if (place === "folder") return;

  function keep() {
    if (!model.get("marks")) return;
    try {
      localStorage.setItem(name, model.get("marks"));
      tabs.postMessage("keep");
      navigator.storage?.persist?.();
    } catch {
      model.send({ refused: true });
    }
  }

  function fetchCopy() {
    const marks = localStorage.getItem(name);
    if (!marks) return;
    model.send({ marks });
    tabs.postMessage("keep");
  }

  model.on("change:marks", keep);
  model.on("msg:custom", () => {
    localStorage.removeItem(name);
    tabs.postMessage("remove");
  });
  addEventListener("storage", ({ key }) => key === name && fetchCopy(), { signal });
  tabs.addEventListener("message", ({ data }) => data === "remove" && model.send({ removed: true }), { signal });
  try {
    fetchCopy();
  } catch {
    // Storage is blocked, which `keep` reports if the teacher asks for it.
  }
}

export default { initialize };
