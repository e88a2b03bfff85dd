// A page in a tab of its own prints whole. Inside JupyterLab it would be cut off.
function render({ model, el }) {
  el.innerHTML = `<div class="ca-row"><button class="ca-button">Open</button><button class="ca-button">Print</button>
    <button class="ca-button">Download</button><span role="alert"></span></div>`;
  const [open, print, download, trouble] = el.firstChild.children;
  const address = () => URL.createObjectURL(new Blob([model.get("page")], { type: "text/html;charset=utf-8" }));

  function newTab() {
    const tab = window.open(address());
    trouble.textContent = tab ? "" : "Your browser blocked the new tab. Press Download instead.";
    return tab;
  }

  function enable() {
    for (const button of [open, print, download]) button.disabled = !model.get("page");
  }

  open.onclick = newTab;
  print.onclick = () => {
    const tab = newTab();
    tab?.addEventListener("load", () => tab.print());
  };
  download.onclick = () => {
    const link = document.createElement("a");
    link.href = address();
    link.download = model.get("file_name");
    link.click();
  };
  model.on("change:page", enable);
  enable();
}

export default { render };
