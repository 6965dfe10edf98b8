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

/** The listener of a button that plays. The second click of a double click does nothing. */
export function playing(page, command, text) {
  return {
    click(event) {
      if (event.detail < 2) page.send(command, text);
    },
  };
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
