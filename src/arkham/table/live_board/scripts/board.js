// The town and the other worlds, or the Ancient One once it is awake.

import { element, icon, playing } from "./elements.js";
import { track } from "./header.js";
import { investigatorPieces, monsterPieces, pawn, piecesAt } from "./pieces.js";

export function board(page) {
  const { view, labels, layout } = page.state;
  if (view.awakened_by) return finalBattle(page);
  const places = Object.values(view.places);
  return element(
    "section.board",
    { "aria-label": labels.board },
    element(
      "div.town",
      {},
      places.filter((place) => layout[place.id]).map((place) => townPlace(page, place)),
      cardsInPlay(page),
    ),
    element(
      "div.worlds",
      { role: "group", "aria-label": labels.worlds },
      places.filter((place) => !layout[place.id]).map((place) => world(page, place)),
    ),
  );
}

function placeButton(page, place, pieces, options, ...children) {
  const target = page.state.targets[place.id];
  const contents = pieces.map((it) => it.explanation);
  const button = element(
    `button.place.${place.kind}`,
    {
      ...options,
      "data-place": place.id,
      "aria-label": [target?.label ?? place.name, ...contents.map(([name]) => name)].join(
        page.state.labels.semicolon,
      ),
      // The board is one stop for Tab, and the arrows lead from place to place.
      tabindex: place.id === Object.keys(page.state.targets)[0] ? 0 : -1,
      explanation: [[target?.label ?? place.name, place.description], ...contents],
      on: target && playing(page, target.command, target.text),
    },
    element("span.name", {}, place.name),
    children,
  );
  button.classList.toggle("ah-target", !!target);
  button.classList.toggle("ah-risky", !!target?.is_risky);
  if (target) markWayOnHover(button, target.way);
  return button;
}

function markWayOnHover(button, way) {
  const mark = (isOn) => () => {
    for (const other of button.parentNode?.children ?? []) {
      other.classList.toggle("ah-on-way", isOn && way.includes(other.dataset.place));
    }
  };
  for (const name of ["pointerenter", "focus"]) button.addEventListener(name, mark(true));
  for (const name of ["pointerleave", "blur"]) button.addEventListener(name, mark(false));
}

function townPlace(page, place) {
  const { view, layout, targets } = page.state;
  const { row, column, color } = layout[place.id];
  const pieces = piecesAt(page, place.id);
  const steps = targets[place.id]?.way.length;
  const options = {
    "data-color": color,
    style: { "grid-area": `${row + 1} / ${column + 1} / auto / span 4` },
    marks: {
      unstable: place.unstable,
      "has-gate": view.gates.some((gate) => gate.place === place.id),
      "is-closed": view.closed.includes(place.id),
    },
  };
  return placeButton(
    page,
    place,
    pieces,
    options,
    element(
      "span.pieces",
      {},
      pieces.map((it) => it.node),
    ),
    steps > 0 && element("span.steps", {}, steps),
  );
}

function world(page, place) {
  const { view } = page.state;
  const areas = [1, 2].map((area) => investigatorPieces(page, place.id, area));
  const gates = view.gates.filter((gate) => gate.world === place.id);
  const ways = gates.map(({ place: id }) => ({
    explanation: [view.places[id].name, page.state.gate_labels[id]],
  }));
  return placeButton(
    page,
    place,
    [...areas.flat(), ...ways],
    { marks: { "has-gate": gates.length } },
    element(
      "span.areas",
      {},
      areas.map((pieces, index) =>
        element(
          "span",
          { "data-area": index + 1 },
          pieces.map((it) => it.node),
        ),
      ),
    ),
    ways.map(({ explanation: [name] }) => element("small.ways-in", {}, icon("gate"), ` ${name}`)),
  );
}

function cardsInPlay(page) {
  const { view, labels, layout } = page.state;
  const onRumor = monsterPieces(
    page,
    view.monsters_aside.filter((it) => it.place === "rumor"),
  );
  const herald = view.herald ? [{ ...view.herald, kind: "herald" }] : [];
  const pieces = [...herald, ...view.mythos_in_play, ...view.town_cards, ...view.house_rules];
  const cards = pieces.map((card) => {
    const isRumor = card.kind === "rumor";
    const extras = isRumor ? onRumor : [];
    return element(
      "button.in-play",
      {
        tabindex: -1,
        "data-kind": card.kind,
        explanation: [[card.name, card.description], ...extras.map((it) => it.explanation)],
      },
      element("small", {}, view.pile_names[card.deck] ?? labels[card.kind ?? "house_rule"]),
      card.name,
      isRumor && view.rumor_counter > 0 && element("b.piece.activity", {}, view.rumor_counter),
      extras.map((it) => it.node),
    );
  });
  const lastRow = Math.max(...Object.values(layout).map((it) => it.row)) + 1;
  const style = { "grid-row": lastRow + 1 };
  return cards.length > 0 && element("div.cards-in-play", { style }, cards);
}

function finalBattle(page) {
  const { view, labels } = page.state;
  return element(
    "section.board.battle",
    { "aria-label": labels.board },
    icon("eye"),
    element("div.battle-name", {}, view.ancient_one.name),
    track(page, "doom"),
    track(page, "successes"),
    element("p", {}, view.ancient_one.description),
    element(
      "div.pieces",
      {},
      view.investigators.filter((who) => !who.devoured).map((who) => pawn(page, who, [[who.name]])),
    ),
    cardsInPlay(page),
  );
}
