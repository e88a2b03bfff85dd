// The teacher's page: what to run, who is here, and how they are getting on.

import { drawBars, followRoom } from "./board.js";
import { keepCopy, offerCopy } from "./copy.js";
import { fillMenu, h, part, redraw, write } from "./parts.js";

/** @typedef {import("../../widgets/parts/socket.js").Message} Message */

const WAIT_FOR_ANYONE = 45000;
const STARTING = "Working out the cases…";

/** @type {Message} */
let room = {};

const send = followRoom("teacher", (now, changes) => {
  room = now;
  write(part("code"), room.code);
  write(part("paused"), room.paused ? "Go on" : "Pause");
  write(part("link"), (part("link").href = room.link));
  if (changes.entries && part("notice").textContent == STARTING) write(part("notice"), "");
  if (changes.trouble) write(part("notice"), room.trouble);
  for (const name of ["locked", "names"]) part(name).checked = room.switches[name];
  if (changes.menu) drawMenu();
  if (changes.addresses || changes.address) drawAddresses();
  redraw(part("mistakes"), room.mistakes, () =>
    room.mistakes.length ? [h("h2", null, "Mistakes"), drawBars(room.mistakes)] : [],
  );
  drawRoster();
  keepCopy(room.code, changes);
  if (changes.code) offerCopy(room.code, restore);
});

/** @param {string} record */
function restore(record) {
  if (!room.roster.length || confirm("Close this room, and carry on with that one?")) {
    send({ do: "restore", record });
  }
}

/** @param {[string, string, string, any[]?]} field */
function drawField([name, label, value, options]) {
  const pairs = options?.map(option => (Array.isArray(option) ? option : [option, option]));
  const input = pairs ? fillMenu(h("select", { name }), pairs, value) : h("input", { name, value, type: "number" });
  return h("label", null, label, input);
}

/** @param {Message} activity */
function drawForm({ what, title, fields, more }) {
  const sets = more.map((/** @type {Message} */ { legend, note, fields }) =>
    h("fieldset", null, h("legend", null, legend), note && h("p", null, note), fields.map(drawField)),
  );
  const rules = sets.length > 0 && h("details", null, h("summary", null, "Rules"), sets);
  const start = h("button", { class: "primary", "aria-label": `Start: ${title}` }, "Start");
  const form = h("form", { "aria-label": title }, h("h3", null, title), fields.map(drawField), start, rules);
  form.onchange = () => {
    for (const [place, set] of sets.entries()) {
      set.hidden = set.disabled = more[place].game != form.elements.game.value;
    }
  };
  form.onchange();
  form.onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send({ do: "start", what, form: Object.fromEntries(new FormData(form)) });
    if (what == "share") write(part("notice"), STARTING);
  };
  return form;
}

function drawMenu() {
  for (const [place, activity] of room.menu.entries()) {
    const slot = part("menu").children[place] ?? part("menu").appendChild(h("div"));
    redraw(slot, activity, () => drawForm(activity));
  }
}

function drawAddresses() {
  const addresses = room.addresses.map((/** @type {string} */ one, /** @type {number} */ n) => [n, one]);
  fillMenu(part("addresses"), addresses, room.addresses.indexOf(room.address));
  part("other").hidden = addresses.length < 2;
  part("loopback").hidden = !/\/\/(localhost|127\.|\[::1\])/.test(room.address);
  part("help").open ||= !part("loopback").hidden && !room.roster.length;
}

// Each row stays where it is, so that a click on Remove can't land on someone else.
function drawRoster() {
  const stuck = room.roster.filter((/** @type {Message} */ student) => student.stuck).length;
  write(part("count"), `${room.here} of ${room.roster.length} here${stuck ? `, ${stuck} stuck` : ""}`);
  const rows = part("roster");
  while (rows.children.length > room.roster.length) rows.lastChild.remove();
  for (const [place, { nickname, name, here, text, stuck }] of room.roster.entries()) {
    const row = rows.children[place] ?? rows.appendChild(drawRow());
    row.className = stuck ? "stuck" : "";
    write(row.cells[0], name && part("unhide").checked ? `${nickname} (${name})` : nickname);
    write(row.cells[1], `${here ? "" : "Not connected. "}${stuck ? "Stuck: " : ""}${text}`);
    const remove = row.querySelector("button");
    remove.ariaLabel = `Remove ${nickname}`;
    remove.onclick = () => confirm(`Remove ${nickname}?`) && send({ do: "remove", student: nickname });
  }
}

function drawRow() {
  const remove = h("button", { class: "link" }, "Remove");
  return h("tr", null, h("th", { scope: "row" }), h("td"), h("td", null, remove));
}

for (const name of ["locked", "names"]) {
  part(name).onchange = () => send({ do: "switch", switch: name, on: part(name).checked });
}
part("paused").onclick = () => send({ do: "switch", switch: "paused", on: !room.paused });
part("stop").onclick = () => send({ do: "start", what: "wait", form: {} });
part("addresses").onchange = () => send({ do: "address", address: Number(part("addresses").value) });
part("unhide").onchange = drawRoster;
part("upload").onchange = async () => restore(await part("upload").files[0].text());
part("close").onclick = () => {
  if (!confirm("Close this room? Its code will stop working, and its record will be downloaded.")) return;
  part("download").click();
  send({ do: "close" });
};
setTimeout(() => (part("help").open ||= !room.roster?.length), WAIT_FOR_ANYONE);
