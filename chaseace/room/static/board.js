// Draws what the projector shows: how to join, a grid by seat and card, or a chart of bars.

import { h, lessonText, part, redraw, write } from "./parts.js";
import { connect } from "../../widgets/parts/socket.js";

/** @typedef {import("../../widgets/parts/socket.js").Message} Message */

/** @param {number} share */
const percent = share => `${100 * share}%`;

/** @param {Message} cell */
function drawCell({ big, small, heat = 0, interval, mark, beside, state = "" }) {
  const [low, high] = interval ?? [];
  const bar = interval && h("i", { style: `left:${percent(low)};right:${percent(1 - high)}` });
  const tick = mark != null && h("u", { style: `left:${percent(mark)}` });
  return h(
    "td",
    { class: state, style: `--heat:${heat}` },
    h("b", null, big ?? "–"),
    small && h("small", null, small),
    interval && h("span", { class: "track" }, bar, tick),
    interval && h("span", { class: "unseen" }, `Interval ${Math.round(100 * low)} to ${Math.round(100 * high)}%`),
    beside && h("b", { class: "beside" }, beside),
  );
}

/** @param {{columns: string[], rows: [string, Message[]][]}} grid */
function drawGrid({ columns, rows }) {
  const heading = h("tr", null, h("td"), columns.map(label => h("th", { scope: "col", class: label.length > 2 ? "long" : "" }, label)));
  const body = rows.map(([label, cells]) => h("tr", null, h("th", { scope: "row" }, label), cells.map(drawCell)));
  return h("table", { class: "grid", style: `--columns:${Math.max(columns.length, 13)}` }, heading, body);
}

/** @param {[string, number, boolean?][]} bars */
export function drawBars(bars) {
  const most = Math.max(1, ...bars.map(([, count]) => count));
  const rows = bars.map(([label, count, isRight]) => {
    const bar = h("i", { style: `width:${percent((0.85 * count) / most)}` });
    const name = h("th", { scope: "row" }, isRight && "✓ ", label);
    return h("tr", { class: isRight ? "right" : "" }, name, h("td", null, bar, `${count}`));
  });
  return h("table", { class: "bars" }, rows);
}

/** @param {Message} room */
function drawBoard({ board, qr, address, code, here }) {
  const { title, html, lines, beside, grids = [], bars } = board;
  if (!lines) {
    const picture = h("img", { src: qr, alt: "A QR code for this room’s link" });
    const steps = [h("p", null, "Scan it, or go to"), h("b", null, shortened(address))];
    steps.push(h("p", null, "and type"), h("b", { class: "code" }, code), h("p", null, `${here} here`));
    return h("div", { class: "lobby" }, picture, h("div", null, steps));
  }
  return [
    title && h("h2", null, title),
    html && lessonText(html),
    grids.map(drawGrid),
    bars && drawBars(bars),
    beside && h("p", { class: "beside" }, `Blue: ${beside}`),
    h("p", null, lines.join(" ")),
  ].flat();
}

/** @param {string} address */
export const shortened = address => address.replace(/^http:\/\/|\/$/g, "");

/**
 * Keep the page's board and its reveal button up to date.
 * @param {"teacher" | "projector"} page
 * @param {(room: Message, changes: Message) => void} drawTheRest
 */
export function followRoom(page, drawTheRest) {
  /** @type {Message} */
  const room = {};
  const address = new URL(`${page}-socket`, location.href);
  address.searchParams.set("address", new URL(".", location.href).href);
  const connection = connect(address, {
    opened: () => write(part("notice"), ""),
    lost: () => write(part("notice"), "The room has closed, or its server has stopped. Trying again…"),
    heard(changes) {
      if (changes.refused) return write(part("notice"), changes.refused);
      Object.assign(room, changes);
      redraw(part("board"), [room.board, room.qr, !room.board.lines && room.here], () => drawBoard(room));
      write(part("reveal"), room.reveal);
      part("reveal").hidden = !room.reveal;
      drawTheRest(room, changes);
    },
  });
  /** @param {Message} message */
  function send(message) {
    if (connection.send(message)) write(part("notice"), "");
  }
  part("reveal").onclick = () => send({ do: "reveal", reveal: room.reveal });
  return send;
}
