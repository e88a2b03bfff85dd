// Small builders. Strings become text, never HTML, so a student's name can't be markup.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export function button(label, onclick, className = "") {
  return element("button", { type: "button", className: `ca-press ${className}`, onclick }, label);
}

/** Keys pressed in `node` are the student's typing, and not JupyterLab's commands. */
export function keepKeys(node) {
  node.dataset.lmSuppressShortcuts = "true";
  node.addEventListener("keydown", (event) => event.stopPropagation());
  return node;
}

/** Gives a function that closes it. With no `onEscape`, nothing else does. */
export function showDialog(title, onEscape, contents) {
  const dialog = element("dialog", { className: "ca-dialog", ariaLabel: title }, element("h2", {}, title), ...contents);
  dialog.onclose = () => dialog.isConnected && (onEscape ? onEscape() : dialog.showModal());
  document.body.append(keepKeys(dialog));
  dialog.showModal();
  return () => {
    dialog.close();
    dialog.remove();
  };
}

/** Ask a question. `choices` is a list of [label, value]; Cancel and Escape give undefined. */
export function ask(title, text, choices, { cancel = true } = {}) {
  return new Promise((answer) => {
    const choose = (value) => () => {
      close();
      answer(value);
    };
    const close = showDialog(title, cancel && choose(undefined), [
      element("p", {}, text),
      ...choices.map(([label, value]) => button(label, choose(value))),
      cancel && Object.assign(button("Cancel", choose(undefined)), { autofocus: true }),
    ]);
  });
}

export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
