// A connection to the room that comes back by itself, after a sleep or a change of network.

/** @typedef {Record<string, any>} Message */
/** @typedef {{send: (message: Message) => boolean, close: () => void}} Connection */

const PING = 4000;
const SILENCE = 6000;
const RETRY = 1000;

/**
 * @param {URL} address
 * @param {{opened?: () => void, heard: (message: Message) => void, lost: () => void}} on
 * @returns {Connection}
 */
export function connect(address, on) {
  address.protocol = address.protocol.replace("http", "ws");
  const closing = new AbortController();
  /** @type {WebSocket} */
  let socket;
  let asked = 0; // When the room was last asked for a sign of life.
  let answered = false;

  function open() {
    if (socket) hangUp();
    [asked, answered] = [Date.now(), false];
    socket = new WebSocket(address);
    socket.onopen = () => on.opened?.();
    socket.onclose = () => on.lost();
    socket.onmessage = event => {
      answered = true;
      const message = JSON.parse(event.data);
      if (!message.pong) on.heard(message);
    };
  }

  function hangUp() {
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  /** @param {Message} message */
  function send(message) {
    const isOpen = socket.readyState == WebSocket.OPEN;
    if (isOpen) socket.send(JSON.stringify(message));
    return isOpen;
  }

  // A socket that a phone has slept through still looks open, so silence counts as a loss.
  function check() {
    const waited = Date.now() - asked;
    if (socket.readyState == WebSocket.CLOSED || (!answered && waited > SILENCE)) {
      on.lost();
      open();
    } else if (answered && waited > PING) {
      [asked, answered] = [Date.now(), false];
      send({ do: "ping" });
    }
  }

  open();
  const timer = setInterval(check, RETRY);
  addEventListener("online", open, { signal: closing.signal });
  return {
    send,
    close() {
      clearInterval(timer);
      closing.abort();
      hangUp();
    },
  };
}
