// The story so far. What the last move caused stands out. Under it is where the game is saved.

import { element, sentences, withDice } from "./elements.js";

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
  return element(
    "div.record",
    {},
    element("section.story", { "aria-label": state.labels.story, tabindex: 0 }, paragraphs),
    element("div.saving", {}, sentences(state.saving.status)),
  );
}

/** Scrolls the story to its end, or only so far that the start of what is new stays in sight. */
export function scrollToNews(root) {
  const pane = root.querySelector(".ah-story");
  pane.scrollTop = pane.querySelector(".ah-new")?.offsetTop ?? pane.scrollHeight;
}
