// The question, its choices with their odds, and a line to type in.

import { die, element, icon, playing, withDice } from "./elements.js";
import { pawn } from "./pieces.js";

export function question(page) {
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
    choices.map((it, index) => choice(page, it, index)),
  );
  const canWalkFar = Object.values(targets).some((target) => target.way.length > 1);
  if (slider_stops.length) list.append(element("p.help", {}, labels.sliders_help));
  if (canWalkFar) list.append(element("p.help", {}, labels.walks_help));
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
    entry === "command" ? [list, typedEntry(page, list)] : [typedEntry(page, list), list],
    element("div.notice", {}), // last, so that no button moves when it appears
  );
}

function choice(page, { text, title, note, chance, percentage, explanation }, index) {
  const hasDigit = index < 9 && !page.state.is_chance;
  return element(
    "button.choice",
    {
      "data-action": text,
      "aria-keyshortcuts": hasDigit ? index + 1 : null,
      explanation,
      on: playing(page, "do", text),
    },
    hasDigit && element("kbd", { "aria-hidden": true }, index + 1),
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

function typedEntry(page, list) {
  const { labels, entry, dice_to_roll } = page.state;
  const input = element("input", {
    type: "text",
    "aria-label": labels[entry],
    placeholder: labels[entry],
    autocomplete: "off",
    spellcheck: false,
  });

  function filter() {
    const words = simplified(input.value).split(/\s+/);
    for (const button of list.querySelectorAll(".ah-choice")) {
      const text = simplified(`${button.textContent} ${button.dataset.action}`);
      button.hidden = !words.every((word) => text.includes(word));
    }
  }

  function submit() {
    const [first, second] = list.querySelectorAll(".ah-choice:not([hidden])");
    if (!input.value.trim()) return;
    if (entry !== "filter" || !first) page.send(entry === "dice" ? "dice" : "do", input.value);
    else if (second) first.focus();
    else first.click();
  }

  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.repeat || event.isComposing) return;
    event.preventDefault(); // or it would also press the choice that gets the focus
    submit();
  });
  if (entry === "filter") input.addEventListener("input", filter);
  return element(
    "div.entry",
    {},
    entry === "dice" && dicePad(labels, input, dice_to_roll),
    input,
    entry === "dice" && element("button.submit", { on: { click: submit } }, labels.submit),
  );
}

/** Six faces to click, and a tray that shows what is in the input. */
function dicePad(labels, input, count) {
  const tray = element("div.tray", { "aria-hidden": true });
  const typed = () => input.value.match(/[1-6]/g) ?? [];
  const fillTray = () =>
    tray.replaceChildren(...Array.from({ length: count }, (_, index) => die(typed()[index] ?? 0)));
  const key = (name, face, faces) => {
    const click = () => {
      input.value = faces().slice(0, count).join(" ");
      fillTray();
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
  notice.replaceChildren(...lines.map((line) => element("p", {}, line)));
  notice.dataset.kind = kind;
  for (const button of root.querySelectorAll("[data-action]")) {
    button.classList.toggle("ah-hinted", button.dataset.action === action);
  }
}
