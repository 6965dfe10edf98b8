// The story so far. What the last move caused stands out.

import { element, withDice } from "./elements.js";

export function story({ state }) {
  const paragraphs = state.story.map(({ text, card_text, verdict, passed, is_heading, is_new }) =>
    element(
      "p",
      { marks: { heading: is_heading, new: is_new } },
      withDice(text),
      card_text && element("em", {}, ` ${card_text}`),
      verdict && element(passed ? "b.passed" : "b.failed", {}, ` ${verdict}`),
    ),
  );
  return element("section.story", { "aria-label": state.labels.story, tabindex: 0 }, paragraphs);
}
