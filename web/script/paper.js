// Shows a page that is meant for printing, in a frame of its own.

/** In CSS pixels, with its margins. */
const PAPER_WIDTH = 780;
const PAPER_ON_SCREEN = `@media screen {
  html { zoom: var(--zoom); padding: 0 1em; background: #fff; }
  body { padding: 6mm 0; }
  .new-page { margin-top: 8mm; padding-top: 8mm; border-top: 2px dashed #aaa; }
}`;

/** @type {WeakMap<HTMLIFrameElement, string>} */
const shownPapers = new WeakMap();

function paperFrame() {
  const frame = document.getElementById("paper-frame");
  return frame instanceof HTMLIFrameElement ? frame : null;
}

function drawPaper() {
  const frame = paperFrame();
  const [view, html] = [/** @type {typeof window | null} */ (frame?.contentWindow), frame?.dataset.paper ?? ""];
  if (!frame || !view || shownPapers.get(frame) === html) return;
  if (!shownPapers.has(frame)) new ResizeObserver(() => fitPaper(frame)).observe(frame);
  shownPapers.set(frame, html);
  // The frame has this page's content policy, which allows a style sheet only if a script makes it.
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(template.content.querySelector("style")?.textContent + PAPER_ON_SCREEN);
  for (const part of template.content.querySelectorAll("style, meta, title")) part.remove();
  view.document.open();
  view.document.write('<!DOCTYPE html><html lang="en">');
  view.document.close();
  view.document.title = frame.title;
  view.document.adoptedStyleSheets = [sheet];
  view.document.body.append(template.content);
  fitPaper(frame);
}

/** @param {HTMLIFrameElement} frame */
function fitPaper(frame) {
  const least = frame.hasAttribute("data-wraps") ? 0.9 : 0;
  const zoom = Math.max(least, frame.clientWidth / PAPER_WIDTH);
  frame.contentDocument?.documentElement.style.setProperty("--zoom", String(zoom));
}
