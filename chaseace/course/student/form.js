const SILENCE = `<div class="ca-note ca-bad">⚠ No reply from Python yet. If a cell shows [*], wait for it.
Otherwise choose Kernel, then Restart Kernel and Run All Cells.</div>`;

/** The boxes of a table, as one box whose text has a | between them. */
function joined(cells) {
  return {
    get value() {
      const entries = cells.map((cell) => cell.value.trim().replaceAll("|", "∣"));
      return entries.some(Boolean) ? entries.join(" | ") : "";
    },
    set value(text) {
      cells.forEach((cell, index) => (cell.value = text.split("|")[index]?.trim() ?? ""));
    },
  };
}

function render({ model, el }) {
  el.innerHTML = model.get("html");
  const [row, feedback, help] = [...el.children].slice(-3);
  const cells = [...el.querySelectorAll(".ca-boxes input")];
  const box = cells.length ? joined(cells) : el.querySelector(".ca-entry > :last-child");
  const radios = [...el.querySelectorAll("[type=radio]")];
  const group = Math.random();
  for (const radio of radios) radio.name = group;
  const entry = () => (box ? box.value : radios.find((radio) => radio.checked)?.value ?? "");
  let waiting, typing, unsent = false;

  function press(action) {
    clearTimeout(typing);
    clearTimeout(waiting);
    unsent = false;
    // On a page, the banner says what has become of Python.
    if (!el.closest(".ca-page")) waiting = setTimeout(() => (feedback.innerHTML = SILENCE), 6000);
    if (action == row.children[0].textContent && !box?.rows) tellPage("sent");
    model.send({ action, value: entry() });
  }

  /** A page keeps what is "typed" or "sent", with no help from the kernel. Gives true if there is one. */
  function tellPage(what) {
    const detail = { ...model.get("place"), text: entry().trim() };
    return !el.dispatchEvent(new CustomEvent(`chaseace:${what}`, { detail, bubbles: true, cancelable: true }));
  }

  for (const button of row.children) button.onclick = () => press(button.textContent);

  /** A box has its mark only while it holds the text that was checked. */
  function mark() {
    model.get("state").marks.forEach(([text, html], index) => {
      cells[index].nextElementSibling.innerHTML = cells[index].value.trim() == text ? html : "";
    });
  }

  const inputs = cells.length ? cells : [box, ...radios].filter(Boolean);
  for (const input of inputs) {
    // Without this, Shift+Enter would run the cell again, and later letters would be commands.
    input.dataset.lmSuppressShortcuts = "true";
    input.addEventListener("keydown", (event) => {
      if (event.key != "Enter" || event.isComposing) return;
      event.stopPropagation();
      const next = cells.slice(cells.indexOf(input) + 1).find((cell) => !cell.value);
      if (next && input.value) next.focus();
      else if (!input.rows) row.children[0].click();
    });
    input.oninput = () => {
      unsent = true;
      mark();
      clearTimeout(typing);
      if (!tellPage("typed") && input.rows) typing = setTimeout(press, 700, "draft");
    };
  }
  if (box?.rows) box.onblur = () => unsent && !el.closest(".ca-page") && press("draft");

  let shown = {};
  function show() {
    const state = model.get("state");
    clearTimeout(waiting);
    el.querySelector(".ca-title span").textContent = state.badge;
    el.classList.toggle("ca-done", state.badge == "✓ Done");
    if (state.value == entry().trim()) unsent = false;
    if (state.value != shown.value || state.locked) {
      if (box && (state.locked || !(unsent || inputs.includes(document.activeElement)))) box.value = state.value;
      for (const radio of radios) radio.checked = radio.value == state.value;
    }
    if (box) box.readOnly = state.locked;
    for (const radio of radios) radio.disabled = state.locked && !radio.checked;
    // Not `disabled`, which would drop the keyboard's place on the page.
    for (const button of row.children) button.ariaDisabled = state.spent.includes(button.textContent);
    if (state.feedback != shown.feedback || state.replies != shown.replies) feedback.innerHTML = state.feedback;
    // Only what is new is added, so that a screen reader doesn't repeat the first hint.
    state.help.forEach((html, index) => {
      const slot = help.children[index] ?? help.appendChild(document.createElement("div"));
      if (html != shown.help?.[index]) slot.innerHTML = html;
    });
    shown = state;
    mark();
  }
  model.on("change:state", show);
  show();

  const draft = model.get("draft");
  if (draft && !shown.locked) {
    unsent = true;
    if (box) box.value = draft;
    for (const radio of radios) radio.checked = radio.value == draft;
    mark();
  }
}

export default { render };
