// A student's page. It draws what the server sends, and sends back each tap.

import { actOut, drawFelt, h, lessonText, part, redraw, stored, write } from "./parts.js";
import { connect } from "../../widgets/parts/socket.js";

/** @typedef {import("../../widgets/parts/socket.js").Message} Message */

const MOST_ROUND_THE_FELT = 12;
const SLIP = 350; // Milliseconds in which a tap was meant for the buttons that were there before.

/** @type {import("../../widgets/parts/socket.js").Connection | undefined} */
let connection;
/** @type {Message} */
let view = {};
let buttonsChanged = 0;

/** @param {string} code */
function join(code) {
  code = code.toUpperCase().replace(/[^A-Z0-9]/g, "");
  const name = `chaseace-room-${code}`;
  let token = stored(name);
  connection?.close();
  connection = connect(new URL("socket", location.href), {
    opened: () => connection?.send({ do: "join", code, token: token || stored(name) }),
    lost: () => write(part("notice"), "Lost touch with the room. Trying again…"),
    heard(message) {
      if (message.token) {
        stored(name, (token = message.token));
        history.replaceState(null, "", `?code=${code}`);
      } else if (message.ended) {
        askForCode(message.ended);
      } else if (message.refused) {
        write(part("notice"), message.refused);
      } else {
        draw(message);
      }
    },
  });
  part("leave").onclick = () => {
    if (!confirm("Leave this nickname for good, and join as someone else?")) return;
    stored(name, null);
    location.reload();
  };
}

/** @param {string} why */
function askForCode(why) {
  connection?.close();
  write(part("notice"), why);
  write(part("you"), "Chase the Ace");
  write(part("tally"), "");
  only("join");
  part("leave").hidden = part("name").hidden = part("back").hidden = true;
}

/** @param {string} id */
function only(id) {
  for (const name of ["join", "wait", "play", "question"]) part(name).hidden = name != id;
}

/** @param {Message} message */
function send(message) {
  write(part("notice"), "");
  const sent = connection?.send({ ...message, turn: view.turn });
  if (!sent) write(part("notice"), "That wasn’t sent. Try again in a moment.");
}

/** @param {Message} message */
function draw({ nickname, names, named, paused, away, view: next }) {
  const before = view;
  view = next;
  write(part("you"), `You are ${nickname}`);
  write(part("tally"), view.tally);
  write(part("notice"), paused ? "Paused. Look up!" : "");
  part("leave").hidden = false;
  part("name").hidden = !names || named;
  only(view.kind);
  if (view.kind == "wait") write(part("wait"), view.text);
  if (view.kind == "play") drawPlay(before, away);
  if (view.kind == "question") drawQuestion(before);
  part("back").hidden = !away || view.kind != "wait";
  for (const button of document.querySelectorAll(".buttons button")) {
    button.setAttribute("aria-disabled", paused);
  }
}

/** @param {Message} before @param {boolean} away */
function drawPlay(before, away) {
  const { scene, setup, turn } = view;
  const { story } = scene;
  const [felt, buttons] = [part("felt"), part("buttons")];
  if (turn != before.turn) {
    drawFelt(felt, scene, setup);
    felt.classList.toggle("crowded", scene.chairs.length > MOST_ROUND_THE_FELT);
    const isNews = before.scene && String(before.scene.move) != String(scene.move);
    if (isNews) actOut(felt, scene, before.scene, 350);
  }
  const prompt = away ? "The computer is playing for you." : view.prompt;
  const offered = away ? [["back", "I’m back"]] : view.buttons;
  write(part("prompt"), prompt);
  part("prompt").classList.toggle("yours", offered.length > 0);
  redraw(part("story"), story, () => story.map((/** @type {string} */ line) => h("li", null, line)));
  write(part("notes"), [scene.hint, ...view.notes].join(" "));
  write(part("voice"), `${scene.caption} ${prompt}`);
  const hadFocus = buttons.contains(document.activeElement);
  redraw(buttons, offered, () => {
    buttonsChanged = Date.now();
    return offered.map(drawButton);
  });
  if (hadFocus && !buttons.contains(document.activeElement)) buttons.focus({ preventScroll: true });
}

/** @param {string[]} offered */
function drawButton([option, label]) {
  const button = h("button", { class: "primary" }, label);
  button.onclick = () => {
    if (Date.now() - buttonsChanged < SLIP) return;
    send(option == "back" ? { do: "back" } : { do: "choose", option });
  };
  return button;
}

/** @param {Message} before */
function drawQuestion(before) {
  const { html, options, hints = [], context = "", working = "", feedback } = view;
  for (const [id, text] of Object.entries({ asked: html, context, working, feedback })) {
    redraw(part(id), text, () => text && lessonText(text));
  }
  redraw(part("hints"), hints, () => hints.map(lessonText));
  redraw(part("options"), [view.key, options], () =>
    options.map((/** @type {string} */ value) => {
      const radio = h("input", { type: "radio", name: "option", value });
      return h("label", { class: "tick" }, radio, value);
    }),
  );
  if (view.key != before.key) part("typed").value = "";
  part("typed").placeholder = view.placeholder;
  part("typed").hidden = options.length > 0;
  part("options").hidden = !options.length;
  part("answer").hidden = !view.send;
  part("hint").hidden = !view.hint;
  write(part("send"), view.send);
  write(part("hint"), view.hint);
  write(part("said"), view.said);
  write(part("another"), view.another);
  part("another").hidden = !view.another;
}

/** @param {string} id @param {(form: FormData) => void} submitted */
function onSubmit(id, submitted) {
  part(id).onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submitted(new FormData(part(id)));
  };
}

onSubmit("join", form => join(String(form.get("code"))));
onSubmit("name", form => send({ do: "name", text: form.get("text") }));
onSubmit("answer", form => send({ do: "answer", text: form.get("option") ?? form.get("text") }));
part("back").onclick = () => send({ do: "back" });
part("another").onclick = () => send({ do: "choose" });
part("hint").onclick = () => send({ do: "hint" });

const code = new URLSearchParams(location.search).get("code");
if (code) join(code);
else askForCode("");
