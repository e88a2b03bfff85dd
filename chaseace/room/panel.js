// Asks this notebook's own Jupyter server to open the room, with the login that the page has.

const NO_ROOM =
  "A room can’t be opened here: this page has no Jupyter server, or its administrator has turned " +
  "rooms off. Use Binder, or run “chaseace room” on your own computer.";

/** @param {string} path @param {string} method */
async function ask(path, method) {
  const settings = document.getElementById("jupyter-config-data")?.textContent;
  const { baseUrl = "/", token = "", litePluginSettings } = JSON.parse(settings ?? "{}");
  if (!settings || litePluginSettings) return { address: "", reply: undefined };
  const xsrf = document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
  const headers = { "X-XSRFToken": xsrf, ...(token && { Authorization: `token ${token}` }) };
  const reply = await fetch(baseUrl + path, { method, headers }).catch(() => undefined);
  return { address: `${baseUrl}room/teacher`, reply };
}

/** @param {{model: any, el: HTMLElement}} widget */
function render({ model, el }) {
  el.innerHTML = `<div class="ca-row"><button class="ca-button ca-primary">Open a room</button>
    <button class="ca-button">Add the room’s hand-ins</button></div>
    <p role="status"></p><a target="_blank" style="text-decoration: underline" hidden>Go to the room</a>`;
  const [open, add] = el.querySelectorAll("button");
  const [status, link] = /** @type {any} */ (el.querySelectorAll("p, a"));

  open.onclick = async () => {
    status.textContent = "Opening…";
    const { address, reply } = await ask("chaseace/open-room", "POST");
    const refusal = reply?.status == 409 ? await reply.text() : NO_ROOM;
    status.textContent = reply?.ok ? "The room is open." : refusal;
    Object.assign(link, { href: address, hidden: !reply?.ok });
    if (reply?.ok) link.click();
  };
  add.onclick = async () => {
    const { reply } = await ask("room/hand-ins.zip", "GET");
    status.textContent = reply?.ok ? "They are under Hand-ins, below." : "No room is open here.";
    if (reply?.ok) model.send("room.zip", undefined, [await reply.arrayBuffer()]);
  };
}

export default { render };
