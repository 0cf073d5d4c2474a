"use strict";

// The server draws every page. This fetches newer drawings, keeps the reader's place in them, and adds keys and a clock.
const byId = (id, page = document) => page.getElementById(id);
// What differs in every reply: the XSRF token's mask, and the clock.
const drawing = (live) => live?.innerHTML.replace(/name="_xsrf" value="[^"]*"|data-seconds=[^<]*|<noscript>.*<\/noscript>/g, "");
let shown = drawing(byId("live"));
let deadline = null;
let queue = Promise.resolve();
let unsent = 0;

// One thing at a time and in order, so that a quick key acts on the question that the last one led to.
const inTurn = (job) => (queue = queue.then(job).catch(console.error));

function tell(message) {
  byId("told").textContent = message;
  byId("told").hidden = !message;
}

async function load(url, body) {
  const response = await fetch(url, body && { method: "POST", body }).catch(() => null);
  const page = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
  page.querySelector("noscript")?.remove();
  const [fresh, problem] = [byId("live", page), byId("problem", page)];
  byId("offline").hidden = Boolean(fresh || problem);
  if (problem || body) tell(problem?.textContent ?? (fresh ? "" : "Your last change was not saved. Make it again."));
  // The page may now show a tick that the server lacks.
  if (!fresh) shown = null;
  if (!fresh || unsent) return;
  history.replaceState(null, "", response.url + (response.url === location.href.split("#")[0] ? location.hash : ""));
  setClock(byId("clock", page));
  if (body || drawing(fresh) !== shown) redraw(page, fresh);
}

function redraw(page, fresh) {
  const live = byId("live");
  const [focused, place] = [document.activeElement.id, live.querySelector("[data-focus]")?.id];
  shown = drawing(fresh);
  for (const details of live.querySelectorAll("details[id]")) byId(details.id, page)?.toggleAttribute("open", details.open);
  for (const box of live.querySelectorAll("input[id]:checked:not([data-send], [name=option])")) byId(box.id, page)?.setAttribute("checked", "");
  live.replaceWith(fresh);
  const heading = fresh.querySelector("[data-focus]");
  // A screen reader then starts at the new question, or at the verdict.
  if (heading && heading.id !== place) {
    scrollTo(0, 0);
    heading.focus();
  } else if (focused) byId(focused)?.focus({ preventScroll: true });
  tick();
}

function send(form, button) {
  const [url, body] = [form.getAttribute("action") ?? location.href, new URLSearchParams(new FormData(form, button))];
  // Options are sent as they are ticked. A button that sent them too could undo another tab's answer.
  if (!button) body.append("chose", "1");
  unsent += 1;
  inTurn(() => {
    unsent -= 1;
    return load(url, body);
  });
}

function setClock(clock) {
  deadline = clock?.hasAttribute("data-running") ? Date.now() + 1000 * clock.dataset.seconds : null;
}

function tick() {
  if (deadline === null || !byId("clock")) return;
  const left = Math.max(0, Math.floor((deadline - Date.now()) / 1000));
  byId("clock").textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  byId("clock").classList.toggle("soon", left < 300);
}

document.addEventListener("change", ({ target }) => {
  const options = target.closest("[data-choose]");
  if (options && options.querySelectorAll(":checked").length > options.dataset.choose) {
    target.checked = false;
    tell(`${options.querySelector("legend").textContent} Untick one first.`);
  } else if (target.hasAttribute("data-send")) send(target.form);
  else tell("");
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.hasAttribute("data-in-place")) {
    event.preventDefault();
    send(form, event.submitter);
  } else if (form.dataset.slow) Object.assign(event.submitter, { disabled: true, textContent: form.dataset.slow });
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey) return;
  if (link.hasAttribute("data-in-place")) {
    event.preventDefault();
    inTurn(() => load(link.href));
  }
  // A JupyterLab that is open shows the notebook without loading again, so nothing unsaved is at risk.
  if (link.target === "archlab-lab" && open("", link.target)?.archlabShow?.(link.href)) event.preventDefault();
});

const keys = [];
document.addEventListener("keydown", (event) => {
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const pressesItself = key === "Enter" && event.target.closest("a, button, summary");
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || pressesItself) return;
  if (!/^([A-FR]|Enter|Arrow(Left|Right))$/.test(key) || !document.querySelector("[aria-keyshortcuts]")) return;
  if (key === "Enter" && !document.querySelector("[aria-keyshortcuts=Enter]")) return;
  event.preventDefault();
  if (keys.push(key) === 1) pressKeys();
});

async function pressKeys() {
  while (keys.length) {
    await queue;
    document.querySelector(`[aria-keyshortcuts="${keys[0]}"]`)?.click();
    await queue;
    keys.shift();
  }
}

async function keepFresh() {
  for (;;) {
    await new Promise((done) => setTimeout(done, 1000 * (byId("live")?.dataset.refresh ?? 5)));
    if (!document.hidden) await refresh();
  }
}

if (window === top) window.name = "archlab-pages";
const refresh = () => inTurn(() => byId("live")?.dataset.refresh && load(location.href));
addEventListener("focus", refresh);
addEventListener("pageshow", (event) => event.persisted && location.reload());
setClock(byId("clock"));
setInterval(tick, 250);
keepFresh();
