// The pieces that stand in a place. Each has its element and its explanation.

import { element, icon, signed } from "./elements.js";

export function pawn(page, who, explanation) {
  const { investigators, decision } = page.state.view;
  return element(
    "span.pawn",
    {
      "aria-hidden": true,
      "data-seat": investigators.indexOf(who) % 8,
      marks: { deciding: who.id === decision?.investigator, delayed: who.delayed },
      explanation,
    },
    page.state.initials.investigators[who.id],
  );
}

function piece(kind, name, text, ...face) {
  const explanation = [name, text];
  return { explanation, node: element(`span.piece.${kind}`, { explanation: [explanation] }, face) };
}

export function monsterPieces({ state }, monsters) {
  const kinds = Map.groupBy(monsters, (monster) => monster.id);
  return [...kinds.values()].map(([{ id, name, description, abilities }, ...more]) => {
    const copies = more.length ? `×${more.length + 1}` : "";
    const explanation = [`${name} ${copies}`.trim(), description];
    const terms = abilities.map((it) => state.terms[it]).filter(Boolean);
    const face = [icon("monster"), state.initials.monsters[id], copies];
    return {
      explanation,
      node: element("span.piece.monster", { explanation: [explanation, ...terms] }, face),
    };
  });
}

export function investigatorPieces(page, place, area) {
  const { view, sheets } = page.state;
  return view.investigators
    .filter((who) => who.place === place && who.area === area && !who.devoured)
    .map((who) => {
      const explanation = [who.name, sheets[who.id].place];
      return { explanation, node: pawn(page, who, [explanation]) };
    });
}

export function piecesAt(page, place) {
  const { view, labels, gate_labels } = page.state;
  const gate = view.gates.find((it) => it.place === place);
  const clues = view.clues[place];
  return [
    view.closed.includes(place) && piece("closed", labels.closed, "", icon("closed")),
    view.seals.includes(place) && piece("seal", labels.sealed, "", icon("seal")),
    gate && piece("gate", gate_labels[place], "", icon("gate"), signed(gate.modifier)),
    clues && piece("clue", `${labels.clues} ${clues}`, "", icon("clues"), clues),
    ...[...view.mythos_in_play, ...view.town_cards]
      .filter((card) => (card.activity ?? card.place) === place)
      .map((card) => piece("activity", card.name, card.description, icon("activity"))),
    ...monsterPieces(
      page,
      view.monsters.filter((monster) => monster.place === place),
    ),
    ...investigatorPieces(page, place, null),
  ].filter(Boolean);
}
