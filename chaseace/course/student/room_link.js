// A lesson's end of its link to the room. room_link.py puts socket.js in place of this import.

import { connect } from "../../widgets/parts/socket.js";

const PIECE = 1900; // Characters that fit in one message, even if every one must be escaped.
const BETWEEN_PIECES = 150;
const UNREACHED = "The room can’t be reached just now. Carry on: your work is kept here.";

/** @param {{model: any}} widget */
function initialize({ model }) {
  /** @type {ReturnType<typeof connect> | undefined} */
  let connection;
  /** @type {object[]} */
  let pieces = [];
  let following = "";

  /** @param {string} status @param {object} [joined] */
  function report(status, joined = model.get("joined")) {
    model.set({ status, joined });
    model.save_changes();
  }

  function follow() {
    const { link = "", token = "" } = model.get("joined");
    if (following == link + token) return;
    following = link + token;
    connection?.close();
    pieces = [];
    if (!link) return;
    let afresh = true;
    const code = new URL(link).searchParams.get("code");
    const join = () => ({ do: "join", code, token: model.get("joined").token ?? "", in_lesson: true });
    connection = connect(new URL("socket", link), {
      opened: () => connection?.send(join()),
      lost: () => report(UNREACHED),
      heard(message) {
        if (message.token) {
          [following, pieces, afresh] = [link + message.token, [], true];
          report("Joining…", { link, token: message.token });
        } else if (message.nickname) {
          report(`You are ${message.nickname} in the room. Your teacher sees your work as you go.`);
          model.send({ ...message, afresh });
          afresh = false;
        } else {
          report(message.ended ?? message.refused, message.ended && {});
        }
      },
    });
  }

  model.on("change:joined", follow);
  model.on("msg:custom", (/** @type {{work: string, token: string}} */ { work, token }) => {
    for (let at = 0; at < work.length && token == model.get("joined").token; at += PIECE) {
      pieces.push({ do: "work", text: work.slice(at, at + PIECE), more: at + PIECE < work.length });
    }
  });
  const timer = setInterval(() => pieces.length && connection?.send(pieces.shift() ?? {}), BETWEEN_PIECES);
  follow();
  return () => {
    clearInterval(timer);
    connection?.close();
  };
}

/** What is wrong with a typed link, if anything. @param {string} link */
function fault(link) {
  if (!URL.canParse(link) || !new URL(link).searchParams.get("code")) {
    return "Type the room’s address, a space and its code, as the projector shows them.";
  }
  const isBlocked = location.protocol == "https:" && link.startsWith("http:");
  return isBlocked ? "This page is https, so it can’t reach that room. Use Download hand-in." : "";
}

/** A link, or an address and a code. @param {string} typed */
function asLink(typed) {
  const [address, code] = typed.trim().split(/\s+(?:with\s+)?/);
  const link = /^https?:/i.test(address) ? address : `http://${address}`;
  return code ? `${link.replace(/\/?(\?.*)?$/, "/")}?code=${code}` : link.replace(/\/?\?/, "/?");
}

/** @param {{model: any, el: HTMLElement}} widget */
function render({ model, el }) {
  el.innerHTML = `<details><summary>Your class’s room</summary><form class="ca-row" style="padding: 4px">
    <input aria-label="The room’s link" placeholder="Its link, or its address and code" size="32">
    <button class="ca-button"></button></form></details><div role="status"></div>`;
  const [form, input, button, status] = ["form", "input", "button", "div"].map(
    name => /** @type {any} */ (el.querySelector(name)),
  );
  function draw() {
    input.hidden = Boolean(model.get("joined").link);
    button.textContent = input.hidden ? "Leave the room" : "Join";
    status.textContent = model.get("status");
  }
  form.onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const link = input.hidden ? "" : asLink(input.value);
    const status = link && fault(link);
    model.set({ status, joined: link && !status ? { link } : {} });
    model.save_changes();
  };
  model.on("change:joined change:status", draw);
  draw();
}

export default { initialize, render };
