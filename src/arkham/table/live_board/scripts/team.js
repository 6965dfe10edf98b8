// The team, and the open sheet with its sliders and cards.

import { element, icon, playing } from "./elements.js";
import { pawn } from "./pieces.js";

function sheetOwner({ state: { view }, openSheet }) {
  const id = openSheet ?? view.decision?.investigator;
  return view.investigators.find((who) => who.id === id) ?? view.investigators[0];
}

export function team(page) {
  const { view, labels } = page.state;
  const members = view.investigators.map((who) => member(page, who));
  return element("section.team", { "aria-label": labels.team }, members);
}

function member(page, who) {
  const { view, labels, sheets } = page.state;
  const isFirst = view.investigators[view.first_player] === who;
  const amounts = {
    sanity: `${who.sanity}/${who.max_sanity}`,
    stamina: `${who.stamina}/${who.max_stamina}`,
    money: who.money,
    clues: who.clues,
  };
  const spoken = Object.entries(amounts).map(([kind, amount]) => `${labels[kind]} ${amount}`);
  return element(
    "button.member",
    {
      "data-key": `sheet ${who.id}`,
      tabindex: who === sheetOwner(page) ? 0 : -1, // the arrows lead to the others
      "aria-label": who.name,
      "aria-pressed": who === sheetOwner(page),
      marks: { devoured: who.devoured },
      explanation: [
        [who.name, sheets[who.id].place],
        ["", [...spoken, ...(isFirst ? [labels.first_player] : [])].join(", ")],
      ],
      on: { click: () => page.showSheet(who.id) },
    },
    pawn(page, who),
    element("b", {}, who.name, isFirst && icon("first")),
    element(
      "span.amounts",
      {},
      Object.entries(amounts).map(([kind, amount]) => element("span", {}, icon(kind), amount)),
    ),
  );
}

export function sheet(page) {
  const { labels, sliders, sheets } = page.state;
  const who = sheetOwner(page);
  const { place, ability, trophies } = sheets[who.id];
  const trophyCount = who.monster_trophies.length + who.gate_trophies.length;
  const summary = [who.sheet.occupation, `${labels.focus} ${who.sheet.focus}`, place];
  return element(
    "section.sheet",
    { "aria-label": labels.sheet },
    element("p", {}, element("b", {}, who.name), summary.filter(Boolean).join(" · ")),
    element(
      "div.sliders",
      {},
      sliders.map((skills, index) => slider(page, who, skills, index)),
    ),
    element(
      "div.cards",
      {},
      card("ability", ...ability),
      who.cards.map((it) => card(it.deck, it.name, it.description, it.tokens, it.exhausted)),
      trophies && card("trophies", labels.trophies, trophies, trophyCount),
    ),
  );
}

function card(deck, name, description, count, exhausted) {
  return element(
    "button.card",
    { tabindex: -1, "data-deck": deck, marks: { exhausted }, explanation: [[name, description]] },
    name,
    count > 0 && element("b", {}, count),
  );
}

function slider(page, who, skills, index) {
  const { view, labels, sheets, slider_stops } = page.state;
  const offers = who.id === view.decision?.investigator ? slider_stops : [];
  const stops = who.sheet[skills[0]].map((_, stop) => {
    const offer = offers.find((it) => it.slider === index && it.stop === stop);
    const values = skills.map((skill) => who.sheet[skill][stop]);
    const reading = skills.map((skill, side) => `${labels[skill]} ${values[side]}`).join(" / ");
    return element(
      "button.stop",
      {
        "aria-label": offer?.label ?? reading,
        "aria-current": stop === sheets[who.id].stops[index],
        "data-action": offer?.text,
        "aria-keyshortcuts": offer?.key,
        disabled: offer ? null : "",
        explanation: offer && [["", offer.label]],
        on: offer && playing(page, "do", offer.text),
      },
      values.map((value) => element("span", {}, value)),
      offer?.key && element("kbd", { "aria-hidden": true }, offer.key),
    );
  });
  const names = skills.map((skill) => element("span", {}, labels[skill]));
  return element("div.slider", {}, element("small", { "aria-hidden": true }, names), stops);
}
