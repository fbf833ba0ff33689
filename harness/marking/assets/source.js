// The student's files, with our findings and the markers' comments on their lines, and the cursor.
import {button, byId, countOf, fill, make, newId, notify} from './dom.js';
import {stop} from './keys.js';
import {save} from './saving.js';
import {state} from './state.js';

/** @typedef {import('./state.js').Remark} Remark */

const pane = byId('source');
/** @type {Map<string, {heading: HTMLElement, lines: HTMLElement[]}>} By key. */ const files = new Map();
/** @type {HTMLElement[]} */ let lines = [];
/** @type {HTMLElement | undefined} */ let cursor;
/** @type {(() => void) | null} */ let closeEditor = null;
let top = make('div', '');
let shownComments = '';
/** @type {string[]} This page's comments, the latest first. */ let written = [];

/** @param {import('./state.js').SourceFile} file */
function linesOf({key, spans}) {
  const made = [make('div', 'line')];
  for (let index = 0; index < spans.length; index += 2) {
    spans[index + 1].split('\n').forEach((text, place) => {
      if (place > 0) made.push(make('div', 'line'));
      if (text) made[made.length - 1].append(spans[index] ? make('span', spans[index], text) : text);
    });
  }
  if (!made[made.length - 1].firstChild) made.pop();
  made.forEach((line, index) => Object.assign(line.dataset, {file: key, line: index + 1}));
  return made;
}

/**
 * What a remark comes after: its line, or else its file's heading.
 * @param {{file: string, line: number}} place
 */
const anchorOf = ({file, line}) => files.get(file)?.lines[line - 1] ?? files.get(file)?.heading;

/** @param {HTMLElement} remark @param {HTMLElement | undefined} anchor */
function put(remark, anchor) {
  let last = /** @type {Element} */ (anchor ?? top);
  while (last.nextElementSibling?.matches('.remark')) last = last.nextElementSibling;
  last.after(remark);
  remark.closest('details')?.setAttribute('open', '');
}

/** @param {HTMLElement | undefined} line @param {ScrollLogicalPosition} block */
function moveTo(line, block = 'nearest') {
  if (!line) return;
  cursor?.classList.remove('cursor');
  cursor = line;
  line.classList.add('cursor');
  line.closest('details')?.setAttribute('open', '');
  line.scrollIntoView({block});
}

/** @param {import('./state.js').Work} work */
export function showSource(work) {
  files.clear();
  top = make('div', '');
  fill(pane, top, work.files.length == 0 && make('p', '', 'There are no files to show.'), ...work.files.map(file => {
    const made = linesOf(file);
    const heading = make('summary', '', file.name, ' ', make('span', 'faint', file.remark || countOf(made.length, 'line')));
    files.set(file.key, {heading, lines: made});
    return make('details', {open: file.isOpen}, heading, ...made);
  }));
  lines = [...files.values()].flatMap(file => file.lines);
  for (const finding of work.findings) {
    const anchor = anchorOf(finding);
    put(make('div', 'remark finding words', make('b', '', finding.label), !anchor && finding.place && `${finding.place}: `, finding.text), anchor);
  }
  shownComments = '';
  moveTo(lines[0]);
  pane.scrollTop = 0;
}

/**
 * Leaving the box saves what is in it, so that nothing typed is lost.
 * @param {Partial<Remark>} comment
 */
function edit({id = newId(), file = '', line = 0, text = '', isOld = false}) {
  closeEditor?.();
  const {team, work} = state;
  const box = make('textarea', {value: text, rows: 3, maxLength: 2500, ariaLabel: 'Comment'});
  const editor = make('div', 'remark editor', box,
    make('span', 'faint', 'Shift+Enter starts a line. \u2191 brings back an earlier comment. An empty comment is removed.'));
  closeEditor = () => {
    closeEditor = null;
    const typed = box.value.trim();
    if (typed != text) {
      if (typed) written = [typed, ...written.filter(one => one != typed)];
      save(typed ? `the comment "${typed}"` : 'remove a comment',
        {do: 'comment', team, submission: work?.submission, comment: id, file, line, text: typed});
    }
    pane.focus({preventScroll: true});
    editor.remove();
    pane.querySelectorAll('.said[hidden]').forEach(one => one.removeAttribute('hidden'));
  };
  box.onblur = () => document.hasFocus() && closeEditor?.(); // Not for a look at another window.
  box.onkeydown = event => {
    const recalled = written.indexOf(box.value);
    const step = {ArrowUp: 1, ArrowDown: -1}[event.key];
    if (step && !text && (recalled >= 0 || !box.value)) {
      event.preventDefault();
      box.value = written[Math.min(recalled + step, written.length - 1)] ?? '';
    }
    if (event.isComposing || (event.key != 'Escape' && (event.key != 'Enter' || event.shiftKey))) return;
    event.preventDefault();
    closeEditor?.();
  };
  document.getElementById(`comment-${id}`)?.setAttribute('hidden', '');
  put(editor, isOld ? undefined : anchorOf({file, line}));
  box.focus();
  editor.scrollIntoView({block: 'nearest'});
}

/** @param {Remark} comment */
function commentBox(comment) {
  const remove = () => save('remove a comment', {do: 'comment', comment: comment.id, text: ''});
  return make('div', {className: 'remark said', id: `comment-${comment.id}`},
    button('quiet', remove, 'remove'),
    comment.isEditable && button('quiet', () => edit(comment), 'edit'),
    comment.isOld && make('b', '', `On an earlier submission${comment.place && `, at ${comment.place}`}`),
    comment.isOld && comment.quote && make('pre', '', comment.quote),
    make('div', 'words', comment.text));
}

export function showComments() {
  const signature = JSON.stringify(state.comments);
  if (signature == shownComments) return;
  shownComments = signature;
  pane.querySelectorAll('.said').forEach(one => one.remove());
  for (const comment of state.comments) put(commentBox(comment), comment.isOld ? undefined : anchorOf(comment));
}

export const isEditing = () => closeEditor != null;
export const endEditing = () => closeEditor?.();

const placeOfCursor = () => ({file: cursor?.dataset.file ?? '', line: Number(cursor?.dataset.line ?? 0)});

export const commentOnLine = () => edit(placeOfCursor());
export const commentOnAll = () => edit({});

export function editComment() {
  const {file, line} = placeOfCursor();
  const editable = state.comments.filter(one => one.isEditable).reverse();
  const comment = editable.find(one => !one.isOld && one.file == file && one.line == line) ?? editable.find(one => !one.file || one.isOld);
  comment ? edit(comment) : stop('There is no comment on this line to edit.');
}

/** @param {number} step */
export function moveCursor(step) {
  const shown = lines.filter(line => line == cursor || line.parentElement?.hasAttribute('open'));
  moveTo(shown[Math.max(0, Math.min(shown.length - 1, (cursor ? shown.indexOf(cursor) : 0) + step))]);
}

/** @param {number} step */
export function moveByFile(step) {
  const starts = [...files.values()].flatMap(file => file.lines.slice(0, 1));
  const here = starts.findIndex(line => line.dataset.file == cursor?.dataset.file);
  moveTo(starts[(here + step + starts.length) % starts.length], 'start');
}

export function moveToRemark() {
  const after = cursor ? lines.indexOf(cursor) + 1 : 0;
  const next = [...lines.slice(after), ...lines.slice(0, after)].find(line => line.nextElementSibling?.matches('.remark'));
  next ? moveTo(next, 'center') : notify('No line has a finding or a comment.');
}

/** @param {MouseEvent} event */
const lineUnder = event => /** @type {HTMLElement | undefined} */ (/** @type {Element} */ (event.target).closest('.line') ?? undefined);
pane.addEventListener('click', event => {
  const line = lineUnder(event);
  if (!line) return;
  cursor?.classList.remove('cursor');
  (cursor = line).classList.add('cursor');
});
pane.addEventListener('dblclick', event => lineUnder(event) && commentOnLine());
