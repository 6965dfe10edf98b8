// Building elements. A string always becomes a text node, so no name is ever read as HTML.

import { explain } from "./tooltip.js";

/** `element("p.fact.new", {attributes}, ...children)`. What is null or false is left out. */
export function element(selector, options, ...children) {
  const [tag, ...classes] = selector.split(".");
  const { on = {}, style = {}, marks = {}, explanation, ...attributes } = options;
  const node = document.createElement(tag);
  node.classList.add(...classes.map((name) => `ah-${name}`));
  for (const [name, isOn] of Object.entries(marks)) node.classList.toggle(`ah-${name}`, !!isOn);
  for (const [name, value] of Object.entries(style)) node.style.setProperty(name, value);
  for (const [name, listener] of Object.entries(on)) node.addEventListener(name, listener);
  for (const [name, value] of Object.entries(attributes)) {
    if (value != null) node.setAttribute(name, value);
  }
  if (tag === "button") node.type = "button";
  if (explanation?.length) explain(node, explanation);
  node.append(...children.flat(2).filter((child) => child || child === 0));
  return node;
}

/** The listener of a button that plays. Unless it `repeats`, a double click on it plays once. */
export function playing(page, command, text, repeats = false) {
  return {
    click(event) {
      // `detail` counts through a run of clicks, and is 0 for a key.
      const isStray = event.detail ? event.detail === 2 && !repeats : hasModifier(event);
      if (!isStray) page.send(command, text);
    },
  };
}

export function hasModifier({ shiftKey, ctrlKey, metaKey, altKey }) {
  return shiftKey || ctrlKey || metaKey || altKey;
}

/** A paragraph for each line of a text. What is between backticks is code. */
export function sentences(text) {
  const marked = (part, index) => (index % 2 ? element("code", {}, part) : withDice(part));
  const lines = text.split("\n").filter(Boolean);
  return lines.map((line) => element("p", {}, line.split("`").map(marked)));
}

export function icon(name) {
  return element(`i.icon.icon-${name}`, { "aria-hidden": true });
}

export function die(face) {
  return element("span.die", { "data-face": face, role: "img", "aria-label": face });
}

/** Faces are written like "[5 2 1]" in every language. */
export function withDice(text) {
  return text
    .split(/\[([1-6](?: [1-6])*)\]/)
    .map((part, index) => (index % 2 ? part.split(" ").map(die) : part));
}

export function signed(number) {
  return number < 0 ? `${number}` : `+${number}`;
}
