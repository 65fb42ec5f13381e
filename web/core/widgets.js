// Buttons, choices and dialogs, shared by all screens.

import { h, svg } from "./dom.js";
import { toast } from "./messages.js";

/** @import { Child } from "./dom.js" */

/** Outlines on a 24 by 24 grid. */
export const ICONS = {
  plus: "M12 5v14M5 12h14",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-4",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  cube: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01",
  close: "M6 6l12 12M18 6 6 18",
};

/** @param {string} path */
const icon = (path) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: path }));

/**
 * Runs what the user asked for, and tells them if it fails.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {"primary" | ""} kind
 */
export const button = (label, action, kind = "") =>
  h("button", { type: "button", class: `button ${kind}`, onclick: () => attempt(action) }, label);

/**
 * A button for the stage's tool bar. Keep the label short: on a phone it has 56 px.
 * @param {string} label
 * @param {string} path An outline, as in `ICONS`.
 * @param {() => unknown} action
 */
export const tool = (label, path, action) =>
  h("button", { type: "button", class: "tool", onclick: () => attempt(action) }, icon(path), h("span", {}, label));

/**
 * A row of radio buttons.
 * @param {string} legend
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
export function choice(legend, options, chosen, onChoose) {
  const radios = options.map(([value, label]) => {
    const radio = { type: "radio", name: legend, value, checked: value === chosen, onchange: () => onChoose(value) };
    return h("label", {}, h("input", radio), h("span", {}, label));
  });
  return h("fieldset", { class: "choice" }, h("legend", {}, legend), h("div", {}, ...radios));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onToggle
 */
export function toggle(label, checked, onToggle) {
  const box = h("input", {
    type: "checkbox",
    role: "switch",
    checked,
    onchange: (event) => onToggle(event.target.checked),
  });
  return h("label", { class: "toggle" }, h("span", {}, label), box);
}

/**
 * Opens a modal dialog, which removes itself on closing.
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const close = () => dialog.close();
  const closer = h(
    "button",
    { type: "button", class: "closer", "aria-label": "Close", onclick: close },
    icon(ICONS.close),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, closedby: "any", onclose: () => dialog.remove() },
    h("div", { class: "dialog-title" }, h("h2", {}, title), closer),
    ...content,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A text that cannot be edited, with a button that copies it.
 * @param {string} label
 * @param {string} text
 */
export function copyField(label, text) {
  const field = h("input", {
    readonly: true,
    value: text,
    "aria-label": label,
    onfocus: (event) => event.target.select(),
  });
  return h("div", { class: "field-row" }, field, copyButton(field));
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
export function copyButton(field) {
  const copy = button("Copy", async () => {
    field.select();
    // Browsers offer `clipboard` only over TLS and on localhost, and a home network has neither.
    if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
    else document.execCommand("copy");
    copy.textContent = "Copied";
  });
  return copy;
}
