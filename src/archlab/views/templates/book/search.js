// Finds the entries of SECTIONS, from sections.js, that hold every word typed.
(() => {
  const MOST_RESULTS = 20, BEFORE = 50, AFTER = 110;
  const form = document.getElementById("search");
  const [box, status, list] = form.children;

  function element(tag, ...content) {
    const made = document.createElement(tag);
    made.append(...content);
    return made;
  }

  // A heading that is what was typed comes first, then those that hold its words, then texts that hold it often.
  function weight({ page, heading, text }, words) {
    const [title, body, phrase] = [(heading || page).toLowerCase(), text.toLowerCase(), words.join(" ")];
    if (!words.every((word) => title.includes(word) || body.includes(word))) return 0;
    const inTitle = words.filter((word) => title.includes(word)).length / words.length;
    return 100 * (title === phrase) + 10 * inTitle + Math.min(body.split(phrase).length, 8);
  }

  function excerpt(text, words) {
    const word = [words.join(" "), ...words].find((each) => text.toLowerCase().includes(each)) ?? "";
    const start = text.toLowerCase().indexOf(word), end = start + word.length;
    const before = start > BEFORE ? "…" + text.slice(start - BEFORE, start) : text.slice(0, start);
    const after = text.slice(end, end + AFTER) + (text.length > end + AFTER ? "…" : "");
    return element("div", before, element("mark", text.slice(start, end)), after);
  }

  function result(section, words) {
    const link = element("a", [section.page, section.heading].filter(Boolean).join(" › "));
    link.href = section.link;
    return element("li", link, excerpt(section.text, words));
  }

  function search() {
    const words = box.value.toLowerCase().match(/\S+/g) ?? [];
    const weighed = words.length ? SECTIONS.map((section) => ({ section, weight: weight(section, words) })) : [];
    const found = weighed.filter((each) => each.weight).sort((a, b) => b.weight - a.weight);
    list.replaceChildren(...found.slice(0, MOST_RESULTS).map((each) => result(each.section, words)));
    const best = found.length > MOST_RESULTS ? `The best ${MOST_RESULTS} of ` : "";
    status.textContent = words.length ? `${best}${found.length || "No"} result${found.length === 1 ? "" : "s"}` : "";
  }

  box.addEventListener("input", search);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    list.querySelector("a")?.click();
  });
  form.addEventListener("keydown", (event) => {
    const stops = [box, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(event.target) + step]?.focus();
    } else if (event.key === "Escape") {
      box.value = "";
      box.focus();
      search();
    }
  });
  form.hidden = false;
})();
