// The top of the board: the Ancient One, the tracks, the cards in play and the tools.

import { element, icon, playing } from "./elements.js";

export function header(page) {
  const { view, labels, moment, counters } = page.state;
  const { name, description } = view.ancient_one;
  return element(
    "header.header",
    {},
    element(
      "button.ancient-one",
      { tabindex: -1, explanation: [[name, description]] },
      icon("eye"),
      element("span", {}, element("b", {}, name), element("small", {}, moment)),
    ),
    element("div.tracks", {}, track(page, "doom"), track(page, "terror")),
    element(
      "div.counters",
      {},
      counters.map((it) => counter(page, it)),
      winChance(page),
    ),
    element("div.tools", { role: "group", "aria-label": labels.tools }, tools(page)),
  );
}

export function track(page, kind) {
  const { level, limit } = page.state.view.tracks[kind];
  const name = page.state.view.track_names[kind];
  const pips = Array.from({ length: limit }, (_, index) =>
    element("i", { marks: { filled: index < level } }),
  );
  return element(
    `div.track.track-${kind}`,
    { role: "img", "aria-label": `${name} ${level}/${limit}`, explanation: meaning(page, kind) },
    element("small", {}, name),
    element("span.pips", {}, pips),
    element("b", {}, `${level}/${limit}`),
  );
}

function meaning({ state }, kind) {
  return state.terms[kind] && [state.terms[kind]];
}

function counter(page, { id, name, level, limit }) {
  return element(
    "div.counter",
    { explanation: meaning(page, id) },
    element("b", {}, level, limit !== null && element("small", {}, `/${limit}`)),
    element("small", {}, name),
  );
}

function winChance({ state }) {
  return element(
    "div.counter",
    { explanation: [["", state.labels.win_chance_help]] },
    element("b", {}, state.win_chance),
    element("small", {}, state.labels.win_chance),
  );
}

function tools(page) {
  const { view, labels, can_undo, can_redo, is_chance } = page.state;
  const isOn = !view.outcome;
  const canAsk = isOn && !is_chance;
  const enabled = { undo: can_undo, redo: can_redo, hint: canAsk, advise: canAsk, auto: isOn };
  return Object.entries(enabled).map(([name, isEnabled]) => {
    const help = name === "auto" && is_chance ? labels.auto_chance_help : labels[`${name}_help`];
    return element(
      "button.tool",
      {
        "data-key": name,
        // A button that is truly disabled loses the focus, and the next Enter goes elsewhere.
        "aria-disabled": !isEnabled,
        "aria-keyshortcuts": name === "hint" ? "?" : null,
        explanation: [["", help]],
        on: isEnabled ? playing(page, name, "", name === "undo" || name === "redo") : {},
      },
      icon(name),
      labels[name],
    );
  });
}
