// Marks questions. Answers are kept in the page's history entry, so they are still there after a link and Back.
(() => {
  const forms = [...document.querySelectorAll(".question")];
  if (!forms.length) return;
  const score = document.querySelector(".score");
  // A question's id -> the places of the chosen options. None were chosen if the answer was looked up.
  let answers = history.state ?? {};

  const places = (form, test) => [...form.elements.option].flatMap((input, place) => (test(input) ? [place] : []));
  const keyOf = (form) => places(form, (input) => input.hasAttribute("data-correct"));
  const isRight = (form) => String(answers[form.id]) === String(keyOf(form));

  function draw(form) {
    const chosen = answers[form.id];
    form.elements.option.forEach((input, place) => {
      input.checked = Boolean(chosen?.includes(place));
      input.disabled = Boolean(chosen);
    });
    form.querySelector("button").hidden = Boolean(chosen);
    form.querySelector("details").open = Boolean(chosen);
    const verdict = chosen?.length ? (isRight(form) ? "✓ Right." : "✗ Not right.") : "Shown, so not scored.";
    form.querySelector(".verdict").textContent = chosen ? verdict : "";
    form.classList.toggle("done", Boolean(chosen));
  }

  function update(changed) {
    history.replaceState(answers, "");
    changed.forEach(draw);
    const marked = forms.filter((form) => answers[form.id]?.length);
    const left = forms.filter((form) => !answers[form.id]);
    score.firstChild.textContent = `${marked.filter(isRight).length} of ${marked.length} right, ${left.length} to go`;
  }

  function answer(form, chosen) {
    answers[form.id] = chosen;
    update([form]);
    form.querySelector(".verdict").focus();
  }

  for (const form of forms) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const chosen = places(form, (input) => input.checked);
      if (chosen.length === keyOf(form).length) answer(form, chosen);
      else form.querySelector(".verdict").textContent = form.dataset.instruction;
    });
    form.querySelector("summary").addEventListener("click", (event) => {
      event.preventDefault();
      answer(form, []);
    });
  }
  score.querySelector("button").addEventListener("click", () => {
    answers = {};
    update(forms);
    forms[0].elements.option[0].focus();
  });
  addEventListener("hashchange", () => update([]));
  score.hidden = false;
  update(forms);
})();
