// Turns each notebook that has our metadata into a page, and leaves every other one alone.
import { element } from "./dom.js";
import { borrow, jupyter } from "./jupyter.js";
import { Page } from "./page.js";

const PAGE_VERSION = 1;
const pages = new Map();

export async function makePlugin(shared) {
  await Promise.all([borrow(shared), ...["page.css", "bar.css"].map(loadStyle)]);
  return { id: "chaseace:page", autoStart: true, requires: [jupyter.INotebookTracker], activate };
}

function loadStyle(name) {
  const href = new URL(name, import.meta.url);
  return new Promise((done) =>
    document.head.append(element("link", { rel: "stylesheet", href, onload: done, onerror: done })),
  );
}

function activate(app, notebooks) {
  const inFront = () => pages.get(app.shell.currentWidget);

  function markBody() {
    document.body.dataset.chaseacePage = inFront() ? "true" : "";
    for (const page of pages.values()) page.node.classList.toggle("ca-front", page === inFront());
  }

  async function adopt(panel) {
    await panel.context.ready;
    const marks = panel.model?.getMetadata("chaseace");
    if (marks?.version !== PAGE_VERSION) return;
    pages.set(panel, new Page(app, panel, marks));
    panel.disposed.connect(() => {
      pages.get(panel).close();
      pages.delete(panel);
      markBody();
    });
    markBody();
  }

  notebooks.forEach(adopt);
  notebooks.widgetAdded.connect((_, panel) => adopt(panel));
  app.shell.currentChanged?.connect(markBody);
  app.restored.then(markBody);
  routeExecution();
  // Back can bring a page out of the browser's memory just as it was, with the last student's work.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted || !pages.size) return;
    document.body.hidden = true;
    location.reload();
  });

  // JupyterLab's own reports of a lost kernel or server would cover the banner and Download.
  jupyter.Dialog.tracker.widgetAdded.connect(async (_, dialog) => {
    if (await inFront()?.python.inTrouble()) setTimeout(() => dialog.reject());
  });
  return window.chaseaceSite?.prepare(app); // From site/web/page/opening.js.
}

/** Shift+Enter, Run All and every other way of running a cell end in `CodeCell.execute`. */
function routeExecution() {
  const execute = (jupyter.executeCell = jupyter.CodeCell.execute);
  jupyter.CodeCell.execute = (cell, ...rest) => {
    // Not `cell.parent`, which is unset until JupyterLab has drawn the cell.
    const page = [...pages.values()].find(({ panel }) => panel.content.widgets.includes(cell));
    return page ? page.runner.run(cell) : execute(cell, ...rest);
  };
}
