// The keys, and where the focus goes after a redraw.

import { hasModifier } from "./elements.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function typedLine(root) {
  return root.querySelector(".ah-entry input");
}

/** On the hint, or in the line that must be typed in, or on the first choice. */
export function focusQuestion(root, state) {
  const selectors = [
    ".ah-hinted:not([hidden])",
    state.is_chance ? ".ah-entry input" : ".ah-choice:not([hidden])",
    ".ah-entry input",
    ".ah-story",
  ];
  const found = selectors.map((selector) => root.querySelector(selector)).find(Boolean);
  found.focus({ preventScroll: true });
}

/** Redraws, and leaves the focus on the same control, or else on the question. */
export function keepingFocus(root, page, redraw) {
  const focused = root.getRootNode().activeElement;
  if (!root.contains(focused)) return redraw();
  const isByKeyboard = focused.matches(":focus-visible");
  // The focus waits on the root, since a notebook reclaims it from an element that is removed.
  root.focus({ preventScroll: true });
  redraw();
  const keyed = [...root.querySelectorAll("[data-key]")];
  const same = focused.isConnected
    ? focused
    : keyed.find((it) => it.dataset.key === focused.dataset.key);
  // After a click it waits on, or Space would press a choice that shows no sign of having it.
  if (same && same !== root) same.focus({ preventScroll: true });
  else if (isByKeyboard || page.state.is_chance) focusQuestion(root, page.state);
}

export function onKey(event, root, page) {
  const { key, target } = event;
  const isTyping = target.matches("input");
  const isUndo = (event.ctrlKey || event.metaKey) && !event.altKey && key.toLowerCase() === "z";
  const isLeftAlone = isNotebooks(event) && !isUndo;
  // While this attribute is there, JupyterLab does not take a key for one of its commands.
  root.toggleAttribute("data-lm-suppress-shortcuts", !isLeftAlone);
  if (isLeftAlone || (isUndo && target.value)) return;
  if (event.repeat && !ARROWS[key] && key !== "Tab" && (!isTyping || key === "Enter" || isUndo)) {
    // A key that is held down must not answer the next question too.
  } else if (isUndo) {
    page.send(event.shiftKey ? "redo" : "undo");
  } else if (key === "Escape" || (ARROWS[key] && target === root)) {
    focusQuestion(root, page.state);
  } else if (ARROWS[key]) {
    const [across, down] = ARROWS[key];
    if ((isTyping && across && target.value) || (target.matches(".ah-story") && down)) return;
    nextToward(root, target, across, down)?.focus();
  } else if (isTyping || key.length > 1 || key === " " || !onCharacter(event, root)) {
    return;
  }
  event.preventDefault();
}

/** True for such keys as Ctrl+S, Shift+Enter and F11. */
function isNotebooks(event) {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (event.getModifierState("AltGraph")) return false;
  return key === "Enter" ? hasModifier(event) : ctrlKey || metaKey || altKey || /^F\d/.test(key);
}

/** Presses the button of that key, and gives true. Any other character goes to the typed line. */
function onCharacter({ key, code, shiftKey }, root) {
  // On AZERTY and others, a number key gives its digit only with Shift.
  const digit = shiftKey || /[0-9]/.test(key) ? null : code.match(/^Digit(\d)$/)?.[1];
  const buttons = [...root.querySelectorAll("[aria-keyshortcuts]")];
  const button = buttons.find((it) => it.getAttribute("aria-keyshortcuts") === (digit ?? key));
  const line = typedLine(root);
  if (button) {
    button.click();
  } else if (line) {
    line.focus();
    line.value += digit ?? key;
    line.dispatchEvent(new Event("input"));
  }
  return Boolean(button || line);
}

/** The nearest control in a direction. One that is in line counts as nearer. */
function nextToward(root, start, across, down) {
  const from = start.getBoundingClientRect();
  const gap = (low, high, otherLow, otherHigh) => Math.max(0, otherLow - high, low - otherHigh);
  let best = { distance: Infinity };
  for (const node of root.querySelectorAll("button:enabled:not([hidden]), input")) {
    const to = node.getBoundingClientRect();
    const dx = (to.left + to.right - from.left - from.right) / 2;
    const dy = (to.top + to.bottom - from.top - from.bottom) / 2;
    const gapX = gap(from.left, from.right, to.left, to.right);
    const gapY = gap(from.top, from.bottom, to.top, to.bottom);
    const [ahead, gapAhead, gapAside] = across
      ? [dx * across, gapX, gapY]
      : [dy * down, gapY, gapX];
    // A choice that is scrolled out of sight is still the next one in its list.
    const isSibling = down && node.parentNode === start.parentNode && node.matches(".ah-choice");
    const distance = (gapAhead + 3 * gapAside + Math.hypot(dx, dy) / 10) / (isSibling ? 100 : 1);
    if (ahead > 0 && (gapAhead > 0 || gapAside === 0) && distance < best.distance) {
      best = { distance, node };
    }
  }
  return best.node;
}
