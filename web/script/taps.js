// A tap belongs to the screen that it was made on, so the second of a double tap does nothing.

const DOUBLE_TAP_MS = 500;

/** @type {{time: number, moment: number | undefined, control: Element, place: DOMRect} | null} */
let lastTap = null;

/**
 * Notes a tap on `control`, and says whether it is only the last one again. A key has no `point`.
 * @param {Element} control
 * @param {number} time When the tap was made, which on a slow device is well before it is handled.
 * @param {{clientX: number, clientY: number}} [point]
 */
function isRepeatedTap(control, time, point) {
  const last = lastTap;
  if (last && time - last.time < DOUBLE_TAP_MS) {
    const { left, right, top, bottom } = last.place;
    const isInItsPlace =
      !point || (point.clientX >= left && point.clientX <= right && point.clientY >= top && point.clientY <= bottom);
    const isUnanswered = control === last.control && document.body.hasAttribute("data-waiting");
    if (isUnanswered || (isInItsPlace && shownFrame?.moment !== last.moment)) return true;
  }
  lastTap = { time, moment: shownFrame?.moment, control, place: control.getBoundingClientRect() };
  return false;
}
