// Notices, which stand, and toasts, which pass.

import { button, byId, element, fill } from "../../../pages/dom.js";

/** @import { Content } from "../../../pages/types.js" */

const TOAST_MS = 6000;
/** @type {Map<string, HTMLElement>} */
const notices = new Map(); // by subject
let toastTimer = 0;

/**
 * Stands until its subject has another notice, or an empty one.
 * @param {string} subject
 * @param {string} tone
 * @param {...Content} parts
 */
export function notify(subject, tone, ...parts) {
  post(byId("notices"), subject, tone, parts);
}

/**
 * The same, but it stays in sight however far the page is scrolled.
 * @param {string} subject
 * @param {string} tone
 * @param {...Content} parts
 */
export function notifyInSight(subject, tone, ...parts) {
  post(byId("alerts"), subject, tone, parts);
}

/**
 * One that says the same as before is left alone, so that it stays unfolded and keeps the focus.
 * @param {HTMLElement} board
 * @param {string} subject
 * @param {string} tone
 * @param {Content} parts
 */
function post(board, subject, tone, parts) {
  const notice = element(`div.notice.${tone}`, { "data-subject": subject }, parts);
  const old = notices.get(subject);
  if (notice.textContent === (old?.textContent ?? "")) return;
  old?.remove();
  notices.set(subject, notice);
  if (notice.textContent) board.append(notice);
}

/**
 * How something that the reader has just done turned out. Bad news stays until it is dismissed.
 * @param {string} text
 * @param {string} [tone]
 */
export function announce(text, tone = "good") {
  const dismiss = () => fill(byId("toast"));
  clearTimeout(toastTimer);
  fill(
    byId("toast"),
    element(
      `p.notice.${tone}`,
      {},
      text,
      tone === "bad" && button("Close", dismiss, { class: "small" }),
    ),
  );
  if (tone !== "bad") toastTimer = setTimeout(dismiss, TOAST_MS);
}
