// Keeps our pages in one browser tab and JupyterLab in another, with links both ways. pages.js is the other end.
(() => {
  // JupyterLab rewrites its address as it starts, and ignores a fragment for a notebook that is not open yet.
  const arrivedAt = location.href;

  function activate(app) {
    window.name = "archlab-lab";
    window.archlabShow = async (address) => {
      const { pathname, hash } = new URL(address);
      const path = pathname.split("/tree/")[1];
      await app.restored;
      if (!path) return;
      const panel = await app.commands.execute("docmanager:open", { path: decodeURIComponent(path) });
      await panel.revealed;
      // Roughly at once, and exactly when every cell above it has been drawn, which can take seconds.
      const index = panel.content.widgets.findIndex((cell) => hash === `#cell-id=${cell.model.id}`);
      if (index < 0) return;
      await panel.content.scrollToItem(index, "start");
      panel.setFragment(hash);
    };
    if (arrivedAt.includes("#")) window.archlabShow(arrivedAt);

    document.addEventListener("click", (event) => {
      const page = event.target.closest("a[href^='/archlab/']")?.getAttribute("href");
      if (!page) return;
      event.preventDefault();
      event.stopPropagation();
      window.open(app.serviceManager.serverSettings.baseUrl + page.slice(1), "archlab-pages");
    }, true);
  }

  // What JupyterLab expects of a built extension, written out so that nothing has to be built.
  const plugin = { id: "archlab:links", autoStart: true, activate };
  (window._JUPYTERLAB ??= {}).archlab = { init() {}, get: async () => () => ({ __esModule: true, default: plugin }) };
})();
