// Cards, monsters and places explain themselves, under the pointer or the keyboard's focus.

import { element } from "./elements.js";

const explanations = new WeakMap();
const HOVER_MILLISECONDS = 350;
const MARGIN = 8;

/** An explanation is a list of [title, text]. */
export function explain(node, explanation) {
  explanations.set(node, explanation);
  node.dataset.explained = "";
  node.setAttribute("aria-description", explanation.flat().filter(Boolean).join(". "));
}

export function tooltip(root) {
  const box = element("div.tooltip", { role: "tooltip", hidden: "" });
  let timer;

  function hide() {
    clearTimeout(timer);
    box.hidden = true;
  }

  function show(target) {
    hide();
    const anchor = target.closest("[data-explained]");
    if (!anchor?.isConnected) return;
    const entries = explanations.get(anchor);
    box.replaceChildren(
      ...entries.map(([title, text]) => element("p", {}, title && element("b", {}, title), text)),
    );
    box.hidden = false;
    placeBeside(box, anchor.getBoundingClientRect(), root.getBoundingClientRect());
  }

  root.addEventListener("pointermove", ({ target }) => {
    if (!box.hidden) return;
    clearTimeout(timer);
    timer = setTimeout(() => show(target), HOVER_MILLISECONDS);
  });
  root.addEventListener("pointerout", hide);
  root.addEventListener("focusout", hide);
  root.addEventListener("keyup", ({ key, target }) => {
    if (key === "Tab" || key.startsWith("Arrow")) show(target);
    else hide();
  });
  root.addEventListener("click", ({ target }) => {
    if (target.closest("button[tabindex='-1']:not(.ah-target, .ah-member)")) show(target);
    else hide();
  });
  return { box, hide };
}

function placeBeside(box, anchor, frame) {
  const { offsetWidth: width, offsetHeight: height } = box;
  const within = (start, size, room) => Math.max(MARGIN, Math.min(start, room - size - MARGIN));
  let left = anchor.left - frame.left;
  let top = anchor.bottom - frame.top + MARGIN;
  if (top + height > frame.height) top = anchor.top - frame.top - height - MARGIN;
  if (top < 0) {
    const right = anchor.right - frame.left + MARGIN;
    left = right + width < frame.width ? right : left - width - MARGIN;
  }
  box.style.left = `${within(left, width, frame.width)}px`;
  box.style.top = `${within(top, height, frame.height)}px`;
}
