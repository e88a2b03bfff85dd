// The parts of JupyterLab that we use. They are handed over at start-up, and can't be imported.
const WANTED = {
  apputils: ["Dialog"],
  cells: ["CodeCell"],
  coreutils: ["PageConfig", "PathExt"],
  notebook: ["INotebookTracker"],
  outputarea: ["OutputArea"],
  services: ["KernelAPI"],
};

export const jupyter = {};

export async function borrow(shared) {
  const borrowing = Object.entries(WANTED).map(async ([name, parts]) => {
    const [version] = Object.values(shared[`@jupyterlab/${name}`]);
    const module = (await version.get())();
    for (const part of parts) jupyter[part] = module[part];
  });
  await Promise.all(borrowing);
}

/** In JupyterLite there is no server, and Python can't be interrupted. */
export const isLite = () => Boolean(window.chaseaceSite) || jupyter.PageConfig.getOption("appName").includes("JupyterLite");

export const pause = (seconds) => new Promise((done) => setTimeout(done, seconds * 1000));
