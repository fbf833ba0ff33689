// What needs a form: a new deduction, a deduction's points, and one comment for many.
import {button, byId, countOf, fill, make, newId, notify, pointsIn, pointsText} from './dom.js';
import {stop} from './keys.js';
import {save} from './saving.js';
import {keyedDeductions, state} from './state.js';

const dialog = /** @type {HTMLDialogElement} */ (byId('dialog'));
let sharedDraft = ''; // Outlasts a dialog that is closed by mistake.

export const isDialogOpen = () => dialog.open;
export const hasDraft = () => sharedDraft != '';

/** @param {string} title @param {...import('./dom.js').Child} children */
export function tell(title, ...children) {
  fill(dialog, make('h2', '', title), ...children, make('p', '', button('', () => dialog.close(), make('kbd', '', 'Esc'), ' Close')));
  dialog.onkeydown = null;
  dialog.showModal();
  dialog.scrollTop = 0;
}

/**
 * @param {string} title
 * @param {Record<string, HTMLElement>} fields By label.
 * @param {HTMLElement} first The one to start in.
 * @param {() => string | void} submit It says what is wrong, if anything is.
 */
function askFor(title, fields, first, submit) {
  const complaint = make('p', 'doubt');
  const finish = () => {
    complaint.textContent = submit() ?? '';
    if (!complaint.textContent) dialog.close();
  };
  fill(dialog, make('h2', '', title), ...Object.entries(fields).map(([label, field]) => make('label', '', label, field)), complaint,
    button('', finish, make('kbd', '', 'Enter'), ' Save'), ' ', button('', () => dialog.close(), make('kbd', '', 'Esc'), ' Cancel'));
  dialog.onkeydown = event => {
    if (event.key != 'Enter' || event.shiftKey || event.isComposing || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    finish();
  };
  dialog.showModal();
  first.focus();
}

/** @param {string[]} labels */
const choiceOf = labels => make('select', '', ...labels.map(label => make('option', '', label)));

/** @param {string} text @param {string} itemName */
function priceIn(text, itemName) {
  const points = pointsIn(text.replace(/^\s*-/, ''));
  const most = state.items.find(item => item.name == itemName)?.points ?? 0;
  return {points, complaint: points == null || points > most ? `Give points from 0 to ${pointsText(most)}.` : ''};
}

export function addDeduction() {
  const items = state.progress.rubric.map(item => item.name);
  if (items.length == 0) return stop('The suite has no rubric.');
  const [item, name, price] = [choiceOf(items), make('input', {maxLength: 100}), make('input', {inputMode: 'decimal'})];
  askFor('A new deduction, which this student gets', {'Item': item, 'Name, as students will read it': name, 'Points off': price},
    items.length > 1 ? item : name, () => {
      const owner = items[item.selectedIndex];
      const {points, complaint} = priceIn(price.value, owner);
      if (!name.value.trim() || name.value.includes('/')) return 'Give it a name, with no /.';
      if (complaint) return complaint;
      save(`the new deduction "${name.value}", ${points} off ${owner}`, {do: 'price', item: owner, name: name.value, points, on: true});
    });
}

/** @param {{item: string, name: string}} [chosen] */
export function changePrice(chosen) {
  const all = keyedDeductions();
  if (all.length == 0) return stop('There are no deductions yet.');
  const which = choiceOf(all.map(one => `${one.key} ${one.item}: ${one.name} (${countOf(one.count, 'submission')})`));
  const price = make('input', {inputMode: 'decimal'});
  which.selectedIndex = Math.max(0, all.findIndex(one => one.item == chosen?.item && one.name == chosen?.name));
  const showPrice = () => (price.value = String(all[which.selectedIndex].points ?? ''));
  which.onchange = showPrice;
  showPrice();
  price.onfocus = () => price.select();
  askFor('Change a deduction, for everyone who has it', {'Deduction': which, 'Points off': price}, chosen ? price : which, () => {
    const {item, name} = all[which.selectedIndex];
    const {points, complaint} = priceIn(price.value, item);
    if (complaint) return complaint;
    save(`"${name}" takes off ${points}, for everyone`, {do: 'price', item, name, points});
  });
}

/** @param {string} [chosen] A cause's id. */
export function shareComment(chosen) {
  const causes = state.work?.causes ?? [];
  if (causes.length == 0) return stop('This submission has no diagnosis.');
  const which = choiceOf(causes.map(cause => `${cause.id} (${countOf(cause.count, 'submission')})`));
  const text = make('textarea', {rows: 4, maxLength: 2500, value: sharedDraft});
  text.oninput = () => (sharedDraft = text.value);
  which.selectedIndex = Math.max(0, causes.findIndex(cause => cause.id == chosen));
  askFor('One comment for everyone with the same diagnosis', {'Diagnosis': which, 'Comment': text}, text, () => {
    const cause = causes[which.selectedIndex];
    if (!text.value.trim()) return 'Write the comment.';
    sharedDraft = '';
    save(`for all with ${cause.id}, the comment "${text.value}"`, {do: 'share', cause: cause.id, comment: newId(), text: text.value})
      .then(isSaved => isSaved && notify(`The comment is on ${countOf(cause.count, 'submission')}.`));
  });
}
