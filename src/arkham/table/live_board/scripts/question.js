// The question, its choices with their odds, and a line to type in.

import { die, element, hasModifier, icon, playing, sentences, withDice } from "./elements.js";
import { pawn } from "./pieces.js";

export function question(page, typed) {
  const { view, labels, choices, slider_stops, targets, entry, first_citizen, story } = page.state;
  if (view.outcome) {
    return element(
      "section.question.ending",
      { "aria-label": labels.question, marks: { won: view.outcome.won } },
      icon(view.outcome.won ? "seal" : "eye"),
      element("p.asked", {}, view.story.at(-1) ?? story.at(-1)?.text ?? page.state.moment),
      element("p", {}, first_citizen),
      element("div.notice", {}),
    );
  }
  const who = view.investigators.find((it) => it.id === view.decision.investigator);
  const list = element(
    "div.choices",
    {},
    choices.map((it) => choice(page, it)),
  );
  const canWalkFar = Object.values(targets).some((target) => target.way.length > 1);
  if (slider_stops.length) list.append(element("p.help", {}, labels.sliders_help));
  if (canWalkFar) list.append(element("p.help", {}, labels.walks_help));
  const line = typedEntry(page, list, typed);
  return element(
    "section.question",
    { "aria-label": labels.question },
    element("p.asked", {}, who && pawn(page, who), element("span", {}, view.question)),
    view.facts.length > 0 &&
      element(
        "div.facts",
        {},
        view.facts.map((fact) => element("p", {}, withDice(fact))),
      ),
    entry === "command" ? [list, line] : [line, list],
    element("div.help", {}, sentences(labels.edit_help)),
    element("div.notice", {}), // last, so that no button moves when it appears
  );
}

function choice(page, { text, number, key, title, note, chance, percentage, explanation }) {
  return element(
    "button.choice",
    {
      "data-action": text,
      "aria-keyshortcuts": key,
      explanation,
      on: playing(page, "do", text),
    },
    element("kbd", { "aria-hidden": true }, number ?? key),
    element("span", { marks: { untitled: !title } }, element("b", {}, title), withDice(note)),
    percentage &&
      element(
        "span.odds",
        { style: { "--chance": chance }, marks: { neutral: page.state.is_chance } },
        percentage,
      ),
  );
}

function simplified(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("œ", "oe");
}

/** Enter sends the line as it was typed. The list is narrowed only for the eye. */
function typedEntry(page, list, typed) {
  const { labels, entry } = page.state;
  const input = element("input", {
    type: "text",
    value: typed,
    "data-key": "typed line",
    "aria-label": labels[entry],
    placeholder: labels[entry],
    autocomplete: "off",
    spellcheck: false,
  });

  function narrow() {
    const line = simplified(input.value).trim();
    for (const button of list.querySelectorAll(".ah-choice")) {
      const text = simplified(`${button.textContent} ${button.dataset.action}`);
      button.hidden = /^\d+$/.test(line)
        ? !button.firstChild.textContent.startsWith(line)
        : !line.split(/\s+/).every((word) => text.includes(word));
    }
  }

  function submit() {
    if (input.value.trim()) page.send("do", input.value);
  }

  input.addEventListener("keydown", (event) => {
    const isPlain = !(event.repeat || event.isComposing || hasModifier(event));
    if (event.key === "Enter" && isPlain) submit();
  });
  if (entry === "filter") {
    input.addEventListener("input", narrow);
    narrow();
  }
  return element(
    "div.entry",
    {},
    entry === "dice" && dicePad(page.state, input),
    input,
    entry === "dice" && element("button.submit", { on: { click: submit } }, labels.submit),
  );
}

/** Six faces that write a `roll` command in the input, and a tray that shows its faces. */
function dicePad({ labels, dice_to_roll: count, roll_verb }, input) {
  const tray = element("div.tray", { "aria-hidden": true });
  const typed = () => {
    const faces = input.value.replace(roll_verb, "").replaceAll(" ", "");
    return /^[1-6]*$/.test(faces) ? [...faces] : [];
  };
  const fillTray = () => {
    // For several dice, a digit alone is the number of a choice, and not a face.
    const faces = count > 1 && input.value.trim().length === 1 ? [] : typed();
    tray.replaceChildren(...Array.from({ length: count }, (_, index) => die(faces[index] ?? 0)));
  };
  const key = (name, face, faces) => {
    const click = (event) => {
      const shown = faces().slice(0, count);
      input.value = shown.length ? [roll_verb, ...shown].join(" ") : "";
      fillTray();
      // Enter must now send the roll, and not press this face again. A finger needs no keyboard.
      if (event.detail && event.pointerType !== "touch") input.focus();
    };
    return element("button.face", { "aria-label": name, on: { click } }, face);
  };
  input.addEventListener("input", fillTray);
  fillTray();
  return [
    tray,
    element(
      "div.faces",
      {},
      [1, 2, 3, 4, 5, 6].map((it) => key(`${labels.face} ${it}`, die(it), () => [...typed(), it])),
      key(labels.erase, icon("erase"), () => typed().slice(0, -1)),
    ),
  ];
}

/** A refusal, a hint or a remark. It is drawn by itself, so what was typed stays. */
export function showNotice(root, { kind = "", text = "", action }) {
  const notice = root.querySelector(".ah-notice");
  const lines = text.split("\n").filter(Boolean);
  notice.replaceChildren(...lines.map((line) => element("p", {}, withDice(line))));
  notice.dataset.kind = kind;
  for (const button of root.querySelectorAll("[data-action]")) {
    button.classList.toggle("ah-hinted", button.dataset.action === action);
  }
}
