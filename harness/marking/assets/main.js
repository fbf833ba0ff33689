// The keys, and the way from one student to the next.
import {addDeduction, changePrice, hasDraft, isDialogOpen, shareComment, tell} from './dialogs.js';
import {button, byId, fill, make, notify} from './dom.js';
import {interrupt, press, stop} from './keys.js';
import {nextUnmarked, setUpRoster, showRoster} from './roster.js';
import {ask, connect, dismissRefusals, hasUnsaved, inTurn, save, undo} from './saving.js';
import {openRequirement, settle, showResult, showSheet, toggleDeduction, typePoints} from './sheet.js';
import * as source from './source.js';
import {keyedDeductions, placeInRoster, state} from './state.js';

/** @param {import('./state.js').News} news */
function takeNews(news) {
  Object.assign(state, {edition: news.edition, version: news.version, taken: news.taken});
  state.roster = news.roster ?? state.roster;
  state.progress = news.progress ?? state.progress;
  showRoster();
  if (news.sheet?.team != state.team) return;
  Object.assign(state, {items: news.sheet.items, comments: news.sheet.comments});
  showSheet();
  source.showComments();
  const isTyping = source.isEditing() || isDialogOpen() || document.activeElement instanceof HTMLInputElement;
  if (news.sheet.result != state.work?.result && !isTyping) showRegrade(news.sheet.team);
}

/** @param {string} team */
async function showRegrade(team) {
  const before = state.work;
  await go(() => (state.work == before ? team : undefined));
  if (state.team == team) (state.work?.submission == before?.submission ? notify : interrupt)('This student has just been graded again.');
}

/** @param {() => string | undefined} choose Gives a team's key, once all earlier requests have been answered. */
async function go(choose) {
  source.endEditing();
  byId('source').focus({preventScroll: true});
  try {
    await inTurn(async () => {
      const key = choose();
      if (!key) return;
      const {work, news} = await ask('work', {showing: key});
      source.endEditing();
      Object.assign(state, {team: key, work});
      history.replaceState(null, '', `#${key}`);
      source.showSource(work);
      showResult(work);
      takeNews(news);
    });
  } catch (error) {
    stop(`That student cannot be shown: ${/** @type {Error} */ (error).message}.`);
  }
}

/** @param {number} step */
const goBy = step => go(() => state.roster[placeInRoster() + step]?.key);

const goToUnmarked = () => go(() => {
  const key = nextUnmarked();
  if (!key) interrupt(/^d*$/.test(state.progress.states) ? 'Everyone is marked. Press r to write the grades.' : 'Nobody else is free to be marked.');
  return key;
});

async function finish() {
  const open = openRequirement();
  if (open) return stop(`Settle ${open.name} first: y if it is met, x if it is not, or p for points.`);
  if (await save('finish the marking', {do: 'finish'})) goToUnmarked();
}

async function takeBack() {
  const change = await undo();
  if (change && change.action.team != state.team) await go(() => String(change.action.team));
  change ? notify(`Undone: ${change.words.slice(0, 100)}`) : stop('There is nothing to undo now.');
}

async function writeResults() {
  notify('Writing the grades and the reports\u2026');
  await inTurn(() => ask('results', {}).then(
    ({account}) => tell('The grades and the reports are written', make('pre', '', account)),
    error => tell('The grades were not written', make('pre', '', error.message), make('p', '', 'The marks that were saved are safe.'))));
  notify('');
}

function showKeys() {
  tell('Keys', make('table', '', ...commands.map(({keys, meaning}) =>
    make('tr', '', make('td', '', ...keys.map(key => make('kbd', '', keyName(key)))), make('td', '', meaning)))));
}

/** Those that have a `word` are shown at the foot of the page. Only those that move may be held down. */
const commands = [
  {keys: ['1\u20139', 'A\u2013Z'], word: 'deduct', meaning: 'Give a deduction, or take it away', act: showKeys},
  {keys: ['Enter'], meaning: 'Confirm the marks, give full points for the rest, and go to the next unmarked one', act: finish},
  {keys: ['p'], word: 'points', meaning: "Type an item's points. Tab goes to the next, and an empty box unmarks it", act: typePoints},
  {keys: ['y'], meaning: 'A requirement is met', act: () => settle(true)},
  {keys: ['x'], meaning: 'A requirement is not met', act: () => settle(false)},
  {keys: ['c'], word: 'comment', meaning: 'Comment on this line', act: source.commentOnLine},
  {keys: ['g'], word: 'general', meaning: 'Comment on the whole', act: source.commentOnAll},
  {keys: ['e'], meaning: 'Edit the comment on this line, or else the one on the whole', act: source.editComment},
  {keys: ['s'], word: 'same diagnosis', meaning: 'Give one comment to all with the same diagnosis', act: () => shareComment()},
  {keys: ['a'], word: 'add', meaning: 'Add a deduction', act: addDeduction},
  {keys: ['w'], word: 'worth', meaning: "Change a deduction's points, for everyone", act: () => changePrice()},
  {keys: ['u'], word: 'undo', meaning: 'Undo your last change', act: takeBack},
  {keys: ['j', 'ArrowDown'], word: 'down', meaning: 'Down a line', act: () => source.moveCursor(1), repeats: true},
  {keys: ['k', 'ArrowUp'], word: 'up', meaning: 'Up a line', act: () => source.moveCursor(-1), repeats: true},
  {keys: [' ', 'PageDown'], meaning: 'Down 25 lines', act: () => source.moveCursor(25), repeats: true},
  {keys: ['b', 'PageUp'], meaning: 'Up 25 lines', act: () => source.moveCursor(-25), repeats: true},
  {keys: ['f'], word: 'finding', meaning: 'The next line with a finding or a comment', act: source.moveToRemark},
  {keys: [']'], meaning: 'The next file', act: () => source.moveByFile(1)},
  {keys: ['['], meaning: 'The file before', act: () => source.moveByFile(-1)},
  {keys: ['ArrowLeft', 'h'], word: 'back', meaning: 'The student before', act: () => goBy(-1), repeats: true},
  {keys: ['ArrowRight', 'l'], word: 'on', meaning: 'The next student', act: () => goBy(1), repeats: true},
  {keys: ['n'], word: 'unmarked', meaning: 'The next unmarked student whom nobody else has open', act: goToUnmarked},
  {keys: ['/'], meaning: 'Find a student', act: () => byId('find').focus()},
  {keys: ['r'], word: 'write grades', meaning: 'Write the grades, the reports and the gradebook now', act: writeResults},
  {keys: ['Escape'], meaning: 'Dismiss the changes that were refused', act: dismissRefusals},
  {keys: ['?'], word: 'all keys', meaning: 'This list', act: showKeys},
];

/** @param {string} key */
function keyName(key) {
  return {' ': 'Space', ArrowLeft: '\u2190', ArrowUp: '\u2191', ArrowRight: '\u2192', ArrowDown: '\u2193'}[key] ?? key;
}

document.onkeydown = event => {
  const target = /** @type {Element} */ (event.target);
  const isPress = target.matches('button, summary') && (event.key == 'Enter' || event.key == ' ');
  const isShortcut = event.metaKey || (event.ctrlKey != event.altKey && !event.getModifierState('AltGraph'));
  if (event.defaultPrevented || isShortcut || isPress || isDialogOpen() || target.matches('input, textarea')) return;
  const command = commands.find(({keys}) => keys.includes(event.key));
  // With Caps Lock on, a letter that was meant as a command would take points off.
  const deduction = keyedDeductions().find(({key}) => key == event.key && (!event.getModifierState('CapsLock') || /\d/.test(key)));
  if (!command && !deduction) return;
  event.preventDefault();
  if (event.repeat && !command?.repeats) return;
  notify('');
  deduction ? toggleDeduction(deduction) : command?.act();
};

addEventListener('beforeunload', event => {
  source.endEditing();
  if (hasUnsaved() || hasDraft()) event.preventDefault();
});

fill(byId('keys'), ...commands.map(({keys, word, act}) => word && button('', act, make('kbd', '', keyName(keys[0])), word)));
byId('finish').onclick = event => {
  byId('finish').blur();
  // A key on the button has had its turn already. The second half of a double click is not for the next student.
  if (event.detail == 0) finish();
  if (event.detail == 1) press({key: 'Enter'});
};
setUpRoster(key => go(() => key));
connect(takeNews).then(() => go(() => {
  const asked = state.roster.find(team => `#${team.key}` == location.hash);
  return asked?.key ?? nextUnmarked() ?? state.roster[0]?.key;
}));
