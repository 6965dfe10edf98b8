// The entry point. It draws the state that Python sends, and sends each click back.

import { board } from "./board.js";
import { element, sentences } from "./elements.js";
import { header } from "./header.js";
import { watchKernel } from "./kernel.js";
import { focusQuestion, keepingFocus, onKey, typedLine } from "./keyboard.js";
import { question, showNotice } from "./question.js";
import { drawRoads } from "./roads.js";
import { scrollToNews, story } from "./story.js";
import { sheet, team } from "./team.js";
import { tooltip } from "./tooltip.js";

function render({ model, el }) {
  const root = element("div.widget", { tabindex: -1 });
  const parts = element("div.parts", {});
  const lost = element("div.lost", { role: "alert" });
  const spoken = element("div.spoken", { role: "status" });
  const tip = tooltip(root);
  const page = {
    state: null,
    openSheet: null,
    typedWhenSent: "",
    send(command, text) {
      page.typedWhenSent = typedLine(root)?.value ?? "";
      kernel.tell(() => model.send({ version: page.state.version, command, text }));
    },
    showSheet(id) {
      page.openSheet = id;
      keepingFocus(root, page, () => {
        root.querySelector(".ah-sheet").replaceWith(sheet(page));
        root.querySelector(".ah-team").replaceWith(team(page));
      });
      showNotice(root, model.get("_notice"));
    },
  };
  const kernel = watchKernel(model, () => {
    if (root.matches(":focus-within")) root.focus(); // or the next keys would edit the notebook
    parts.inert = true;
    lost.replaceChildren(element("div", {}, sentences(page.state.saving.after_restart)));
  });

  function draw() {
    // A move uses up the typed line, but not what was typed while the move was on its way.
    const line = typedLine(root)?.value ?? "";
    const typed = line.startsWith(page.typedWhenSent)
      ? line.slice(page.typedWhenSent.length)
      : line;
    page.typedWhenSent = "";
    tip.hide();
    root.lang = page.state.view.language;
    root.dataset.version = page.state.version;
    keepingFocus(root, page, () => {
      parts.replaceChildren(
        header(page),
        element("div.side", {}, question(page, typed), story(page)),
        board(page),
        sheet(page),
        team(page),
      );
      showNotice(root, model.get("_notice"));
    });
    fit();
  }

  function fit() {
    drawRoads(root, page.state);
    scrollToNews(root);
  }

  function onState() {
    Object.assign(page, { state: model.get("_state"), openSheet: null });
    draw();
    const news = page.state.story.filter((it) => it.is_new);
    const told = news.flatMap((it) => [it.text, it.card_text, it.verdict]);
    spoken.textContent = [...told, page.state.view.question].filter(Boolean).join(" ");
  }

  function onNotice() {
    const notice = model.get("_notice");
    if (model.get("_state") !== page.state) return; // the redraw that is coming shows it
    page.typedWhenSent = "";
    if (notice.action && page.openSheet) page.showSheet(null);
    showNotice(root, notice);
    scrollToNews(root);
    if (notice.text) spoken.textContent = notice.text;
    root.querySelector(".ah-choice.ah-hinted")?.scrollIntoView({ block: "nearest" });
    // The focus stays on a tool, or a second Enter on Hint would play the hint.
    if (notice.action && root.matches(":focus-within") && !root.querySelector(".ah-tool:focus")) {
      focusQuestion(root, page.state);
    }
  }

  // Python redraws only a board that is shown. A view that goes says so, and any other says no.
  function sayShown(isShown) {
    model.set("_is_shown", isShown);
    kernel.tell(() => model.save_changes());
  }

  // A change that is undone within its own event would never be sent.
  const insist = () => queueMicrotask(() => sayShown(true));
  root.addEventListener("keydown", (event) => onKey(event, root, page));
  root.append(parts, lost, tip.box, spoken);
  const hidesPicture = `.${model.get("_picture_class")} { display: none; }`;
  el.append(root, element("style", {}, hidesPicture));
  model.on("change:_state", onState);
  model.on("change:_notice", onNotice);
  model.on("change:_is_shown", insist);
  onState();
  insist();
  const observer = new ResizeObserver(fit);
  observer.observe(root);
  return () => {
    observer.disconnect();
    model.off("change:_is_shown", insist);
    sayShown(false);
    kernel.stopWatching();
  };
}

export default { render };
