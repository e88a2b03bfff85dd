// Keeps the settings form's menus in step with one another. Its HTML is templates/table/form.html.

const USUAL_OPPONENTS = "Change on 6 or lower";

function tidyForm(form) {
  const { game, players, seat } = form.elements;
  for (const set of form.querySelectorAll("[data-game]")) set.hidden = set.disabled = set.dataset.game != game.value;
  for (const option of seat.options) option.hidden = option.disabled = +option.value > +players.value;
  if (+seat.value > +players.value) seat.value = players.value;
  offerBestPlay(form);
}

// Best play is the last of the opponents. `most` is the largest table for it under the rules chosen.
function offerBestPlay(form) {
  const { players, opponents } = form.elements;
  const rules = form.querySelector("[data-game]:enabled");
  const chosen = [...rules.elements].map(menu => menu.selectedIndex).join(" ");
  const most = JSON.parse(rules.dataset.best)[chosen] ?? 0;
  const best = opponents.lastChild;
  best.disabled = +players.value > most;
  if (best.disabled && best.selected) opponents.value = USUAL_OPPONENTS;
  const limit = most ? `more than ${most} players` : "these rules";
  form.querySelector("[role=status]").textContent = best.disabled ? `Best play can’t be worked out for ${limit}.` : "";
}
