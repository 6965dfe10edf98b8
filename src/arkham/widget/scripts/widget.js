// The entry point. It draws the state that Python sends, and sends each click back.

import { board } from "./board.js";
import { element } from "./elements.js";
import { header } from "./header.js";
import { focusQuestion, onKey } from "./keyboard.js";
import { question, showNotice } from "./question.js";
import { drawRoads } from "./roads.js";
import { story } from "./story.js";
import { sheet, team } from "./team.js";
import { tooltip } from "./tooltip.js";

function render({ model, el }) {
  // Without this attribute, JupyterLab would take our keys for its own commands.
  const root = element("div.widget", { "data-lm-suppress-shortcuts": true, tabindex: -1 });
  const parts = element("div.parts", {});
  const spoken = element("div.spoken", { role: "status" });
  const tip = tooltip(root);
  const page = {
    state: null,
    openSheet: null,
    send(command, text) {
      model.send({ version: page.state.version, command, text });
    },
    showSheet(id) {
      page.openSheet = id;
      draw();
    },
  };

  function draw() {
    const focused = root.getRootNode().activeElement;
    const hadFocus = root.contains(focused);
    tip.hide();
    // The focus waits on the root, since a notebook reclaims it from an element that is removed.
    if (hadFocus) root.focus({ preventScroll: true });
    root.lang = page.state.view.language;
    root.dataset.version = page.state.version;
    parts.replaceChildren(
      header(page),
      element("div.side", {}, question(page), story(page)),
      sheet(page),
      team(page),
      board(page),
    );
    showNotice(root, model.get("_notice"));
    fit();
    if (hadFocus) {
      const kept = [...root.querySelectorAll("[data-key]:enabled")];
      const same = kept.find((it) => it.dataset.key === focused.dataset.key);
      if (same) same.focus({ preventScroll: true });
      else focusQuestion(root, page.state);
    }
  }

  function fit() {
    drawRoads(root, page.state);
    const pane = root.querySelector(".ah-story");
    pane.scrollTop = pane.scrollHeight;
  }

  function onState() {
    Object.assign(page, { state: model.get("_state"), openSheet: null });
    draw();
    const news = page.state.story.filter((it) => it.is_new);
    const sentences = news.flatMap((it) => [it.text, it.card_text, it.verdict]);
    spoken.textContent = [...sentences, page.state.view.question].filter(Boolean).join(" ");
  }

  function onNotice() {
    const notice = model.get("_notice");
    if (notice.action && page.openSheet) page.showSheet(null);
    showNotice(root, notice);
    if (notice.text) spoken.textContent = notice.text;
    if (notice.action && root.matches(":focus-within")) {
      focusQuestion(root, page.state).scrollIntoView({ block: "nearest" });
    }
  }

  root.addEventListener("keydown", (event) => onKey(event, root, page));
  root.append(parts, tip.box, spoken);
  const hidesPicture = `.${model.get("_picture_class")} { display: none; }`;
  el.append(root, element("style", {}, hidesPicture));
  model.on("change:_state", onState);
  model.on("change:_notice", onNotice);
  onState();
  const observer = new ResizeObserver(fit);
  observer.observe(root);
  return () => observer.disconnect();
}

export default { render };
