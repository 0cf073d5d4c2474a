"use strict";

// The server draws every page. This only fetches a newer drawing, and keeps the reader's place in it.
let shown = "";

async function redraw(request) {
  let page;
  try {
    page = new DOMParser().parseFromString(await (await request).text(), "text/html");
  } catch {
    page = null;
  }
  const [live, fresh] = [document, page].map((each) => each?.getElementById("live"));
  document.getElementById("offline").hidden = Boolean(fresh);
  if (!fresh) return;
  // The XSRF token is masked anew in each reply.
  const content = fresh.innerHTML.replace(/name="_xsrf" value="[^"]*"/g, "");
  if (content === shown) return;
  shown = content;
  const focused = document.activeElement.id;
  for (const details of live.querySelectorAll("details[id]")) page.getElementById(details.id)?.toggleAttribute("open", details.open);
  live.replaceWith(fresh);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

async function keepFresh() {
  const seconds = document.getElementById("live")?.dataset.refresh;
  if (!seconds) return;
  await new Promise((done) => setTimeout(done, 1000 * seconds));
  if (!document.hidden) await redraw(fetch(location.href));
  keepFresh();
}

keepFresh();
