// Gives a key that was held back to whatever has the focus now. A browser does nothing of its own for a key that a
// script sends, so that part is done here.

/** @typedef {KeyboardEventInit & {text?: string}} Stroke The text is that of a paste. */

let typedInList = '';

/** @param {HTMLElement} from @param {number} step */
function moveFocus(from, step) {
  /** @type {NodeListOf<HTMLElement>} */
  const all = (from.closest('dialog') ?? document).querySelectorAll('input, textarea, select, button, summary, main');
  const stops = [...all].filter(one => one == from || (one.tabIndex >= 0 && one.getClientRects().length > 0));
  stops[stops.indexOf(from) + step]?.focus();
  return true;
}

/** @param {HTMLInputElement | HTMLTextAreaElement} box @param {string} key @param {string} text */
function typeIn(box, key, text) {
  const command = text ? 'insertText' : {Backspace: 'delete', Delete: 'forwardDelete'}[key];
  if (command) {
    document.execCommand(command, false, text);
    return true;
  }
  const [start, end] = [box.selectionStart ?? 0, box.selectionEnd ?? 0];
  const caret = {ArrowLeft: Math.max(0, start < end ? start : start - 1), ArrowRight: start < end ? end : end + 1}[key];
  if (caret != null) box.setSelectionRange(caret, caret);
  return caret != null;
}

/** @param {HTMLSelectElement} list @param {string} key @param {string} sought What has been typed in it so far. */
function chooseIn(list, key, sought) {
  const options = [...list.options];
  const step = {ArrowUp: -1, ArrowDown: 1}[key];
  const from = list.selectedIndex + (sought.length == 1 ? 1 : 0);
  const chosen = step ? options[list.selectedIndex + step] ?? options[list.selectedIndex]
    : [...options.slice(from), ...options].find(option => sought && option.text.toLowerCase().startsWith(sought));
  if (!chosen) return false;
  chosen.selected = true;
  return list.dispatchEvent(new Event('change'));
}

/**
 * Says whether the key has had the effect that it would have had.
 * @param {Stroke} stroke
 */
export function replay(stroke) {
  const {key = '', shiftKey, ctrlKey, metaKey, altKey, modifierAltGraph} = stroke;
  const target = /** @type {HTMLElement} */ (document.activeElement);
  const text = stroke.text ?? ([...key].length == 1 ? key : key == 'Enter' ? '\n' : '');
  typedInList = target instanceof HTMLSelectElement && text.length == 1 && key != 'Enter' ? typedInList + text.toLowerCase() : '';
  if (!target.dispatchEvent(new KeyboardEvent('keydown', {...stroke, bubbles: true, cancelable: true}))) return true;
  if ((ctrlKey || metaKey || altKey) && !modifierAltGraph) return !target.matches('input, textarea, select');
  if (key == 'Tab') return moveFocus(target, shiftKey ? -1 : 1);
  if (key == 'Escape') target.closest('dialog')?.close();
  else if (target instanceof HTMLSelectElement) return chooseIn(target, key, typedInList);
  else if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return (!shiftKey || text != '') && typeIn(target, key, text);
  else if (target.matches('button, summary') && (key == 'Enter' || key == ' ')) target.click();
  return true;
}
