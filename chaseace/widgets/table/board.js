// The controls round the felt. The browser sets the pace, and asks Python for one move at a time.

// Everyday moves take about one beat. Anything else needs time to be read.
const BEATS = { deal: 0.8, stand: 0.7, ask: 0.7, swap: 1.2, draw: 1, showdown: 0.7 };
const SURPRISE = 2.4;

const button = ([action, label], kind) => h("button", { class: kind, "data-action": action, "aria-disabled": !action }, label);

function render({ model, el }) {
  el.innerHTML = model.get("frame");
  const parts = Object.fromEntries([...el.querySelectorAll("[data-part]")].map(part => [part.dataset.part, part]));
  const { root, title, coachMenu, paceMenu, about, help, drawer, form, voice } = parts;
  const { playArea, felt, caption, buttons, hint, coach, waiting, tally, story } = parts;
  const { paces } = model.get("setup");
  paceMenu.value = model.get("pace");
  const { send, answered } = messenger(model, waiting);
  const isSlip = slipDetector(playArea, () => model.get("setup").shared);
  let shown, ticker, following = false;

  function press(event) {
    const { action } = event.target.dataset;
    if (!action || isSlip(action, event)) return;
    event.target.focus({ preventScroll: true });
    following = true;
    bringIntoView();
    send({ action, turn: shown.turn });
  }

  // If the window is too short for the felt and the buttons, the buttons win.
  function bringIntoView() {
    for (const part of [felt, playArea, buttons]) part.scrollIntoView({ block: "nearest" });
  }

  function drawButtons(view) {
    const pace = paces[model.get("pace")];
    const telling = !view.actions.length;
    const idle = pace == null ? [["step", "Next move"]] : model.get("setup").calls.map(call => ["", call]);
    const skip = button(["skip", "Skip ahead"], "ca-button ct-skip");
    const actions = (telling ? idle : view.actions).map(action => button(action, "ct-action"));
    // While the story runs the buttons stay put, so that no click is lost and none is read out again.
    const row = telling ? idle.join() : "";
    if (!row || buttons.dataset.row != row) fill(buttons, actions, telling && skip);
    buttons.dataset.row = row;
    clearTimeout(ticker);
    if (telling && pace != null) {
      const wait = pace * (BEATS[view.move?.[0]] ?? SURPRISE);
      ticker = setTimeout(() => send({ action: pace ? "next" : "skip", turn: view.turn }), wait);
    }
  }

  function draw() {
    const [before, view] = [shown, (shown = model.get("view"))];
    const hadFocus = playArea.contains(document.activeElement);
    answered();
    drawFelt(felt, view, model.get("setup"));
    const pace = paces[model.get("pace")] ?? paces.Steady;
    if (before && before.turn != view.turn) actOut(felt, view, before, Math.min(0.7 * pace, 700));
    caption.classList.toggle("ct-result", view.move?.[0] == "result");
    fill(caption, h("p", null, view.caption), h("p.prompt", null, view.prompt));
    drawButtons(view);
    hint.textContent = view.hint;
    coach.innerHTML = view.advice;
    fill(tally, view.tally.map(line => h("p", null, line)));
    fill(story, view.story.map(line => h("li", null, line))).scrollTop = story.scrollHeight;
    coachMenu.value = view.coaching;
    root.dataset.turn = view.turn;
    if (before) fill(voice, h("p", null, view.news.join(" ")));
    if (hadFocus && !playArea.contains(document.activeElement)) buttons.firstChild.focus({ preventScroll: true });
    // The coach and the hints add to the height, so look again when the player is next needed.
    if (following && view.actions.length) bringIntoView();
    following &&= !view.actions.length;
  }

  function drawSetup() {
    const setup = model.get("setup");
    const submitted = form.contains(document.activeElement);
    title.textContent = root.dataset.game = setup.game;
    about.textContent = `${setup.about} ${setup.caveat}`;
    fill(help, setup.help.map(line => h("li", null, line)));
    fillMenu(coachMenu, Object.entries(setup.coaches));
    coachMenu.parentElement.hidden = !coachMenu.length;
    form.innerHTML = setup.form;
    tidyForm(form);
    draw();
    if (!submitted) return;
    drawer.open = false;
    buttons.firstChild.focus({ preventScroll: true });
    bringIntoView();
  }

  paceMenu.onchange = () => {
    model.set("pace", paceMenu.value);
    model.save_changes();
  };
  playArea.addEventListener("click", press, { capture: true });
  form.onchange = () => tidyForm(form);
  form.onsubmit = event => {
    event.preventDefault();
    send({ form: Object.fromEntries(new FormData(form)) });
  };
  coachMenu.onchange = () => send({ coach: coachMenu.value });
  model.on("change:pace", () => ((paceMenu.value = model.get("pace")), drawButtons(shown)));
  model.on("change:view", draw);
  model.on("change:setup", drawSetup);
  model.on("msg:custom", answered);
  drawSetup();
  // A reader who has scrolled away is left in peace.
  const leaving = new AbortController();
  for (const kind of ["wheel", "touchmove", "pointerdown", "keydown"]) {
    addEventListener(kind, () => (following = false), { capture: true, passive: true, signal: leaving.signal });
  }
  return () => (clearTimeout(ticker), answered(), leaving.abort());
}

export default { render };
