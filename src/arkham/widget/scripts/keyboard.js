// The keys, and where the focus goes after a redraw.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** On the hint, or in the line that must be typed in, or on the first choice. */
export function focusQuestion(root, state) {
  const selectors = [
    ".ah-hinted",
    state.is_chance ? ".ah-entry input" : ".ah-choice:not([hidden])",
    ".ah-tool:enabled",
    ".ah-story",
  ];
  const found = selectors.map((selector) => root.querySelector(selector)).find(Boolean);
  found.focus({ preventScroll: true });
  return found;
}

export function onKey(event, root, page) {
  const { key, target } = event;
  const isTyping = target.matches("input");
  if (event.repeat && !ARROWS[key] && key !== "Tab" && (!isTyping || key === "Enter")) {
    // A key that is held down must not answer the next question too.
  } else if (key === "Escape") {
    focusQuestion(root, page.state);
  } else if (event.ctrlKey || event.metaKey) {
    if (key.toLowerCase() !== "z" || target.value) return;
    page.send(event.shiftKey ? "redo" : "undo");
  } else if (event.altKey) {
    return;
  } else if (ARROWS[key]) {
    const [across, down] = ARROWS[key];
    if ((isTyping && across) || (target.matches(".ah-story") && down)) return;
    nextToward(root, target, across, down)?.focus();
  } else if (key === "?" && !isTyping) {
    root.querySelector("[data-key=hint]").click();
  } else if (/^[1-9]$/.test(key) && !isTyping) {
    root.querySelector(`[aria-keyshortcuts="${key}"]`)?.click();
  } else {
    return;
  }
  event.preventDefault();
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
