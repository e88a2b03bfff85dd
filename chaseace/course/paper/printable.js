// A page in a tab of its own prints whole. Inside JupyterLab it would be cut off.
function render({ model, el }) {
  el.className = "ca-row";
  el.style.display = "flex";
  const trouble = document.createElement("span");
  trouble.setAttribute("role", "alert");

  function address() {
    return URL.createObjectURL(new Blob([model.get("page")], { type: "text/html;charset=utf-8" }));
  }

  function open() {
    const tab = window.open(address());
    trouble.textContent = tab ? "" : "Your browser blocked the new tab. Press Download instead.";
    return tab;
  }

  function print() {
    const tab = open();
    tab?.addEventListener("load", () => tab.print());
  }

  function download() {
    const link = document.createElement("a");
    link.href = address();
    link.download = model.get("file_name");
    link.click();
  }

  const actions = { Open: open, Print: print, Download: download };
  for (const [label, action] of Object.entries(actions)) {
    const button = el.appendChild(document.createElement("button"));
    button.className = "ca-button";
    button.textContent = label;
    button.onclick = action;
    const enable = () => (button.disabled = !model.get("page"));
    model.on("change:page", enable);
    enable();
  }
  el.append(trouble);
}

export default { render };
