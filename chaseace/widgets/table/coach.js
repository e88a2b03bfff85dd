// What the coach shows, and what a screen reader hears after each move.

function drawCoach(note, button) {
  const bar = ([call, chance, percentage, detail, best]) =>
    h(".odds", null, h("b", null, call), h("span.bar", null, h("i", { style: `width:${100 * chance}%` })),
      h("b.percent", null, percentage, best && " ✓ safer"), h("span.fraction", null, /^\d/.test(detail) ? `= ${detail}` : detail));
  return [
    note.lines.map((line, n) => h("p", null, !n && h("b", null, "Coach: "), line)),
    h(".guesses", null, Object.entries(note.guesses).map(guess => button(guess, "ca-button"))),
    note.odds.map(bar),
    note.basis && h("p.about", null, note.basis),
  ].flat();
}

function announcement({ news, coach }) {
  const speaks = coach && (coach.basis || !news.length || Object.keys(coach.guesses).length);
  if (!speaks) return news.join(" ");
  const odds = coach.odds.map(([call, , percentage]) => `${call}: ${percentage}.`);
  return [news, "Coach:", coach.lines, odds, coach.basis].flat().join(" ");
}
