// What the page knows, as the server has told it.

/**
 * @typedef {{key: string, name: string, isOpen: boolean, remark: string, spans: string[]}} SourceFile
 * @typedef {{label: string, file: string, line: number, place: string, text: string}} Finding
 * @typedef {{name: string, mark: string, points: string, summary: string}} Part
 * @typedef {{id: string, note: string, count: number}} Cause
 * @typedef {{submission: string, result: string, score: string, parts: Part[], causes: Cause[], findings: Finding[],
 *            details: string, repairs: string[], files: SourceFile[]}} Work
 * @typedef {{name: string, points: number, about: string, isRequirement: boolean, isOverridden: boolean,
 *            score: number | null, doubt: string, taken: string[]}} Item
 * @typedef {{id: string, file: string, line: number, place: string, text: string, quote: string, isOld: boolean,
 *            isEditable: boolean}} Remark
 * @typedef {{team: string, result: string, items: Item[], comments: Remark[]}} Sheet
 * @typedef {{name: string, points: number | null, inSuite: number | null, count: number, rank: number}} Deduction
 * @typedef {{states: string, rubric: {name: string, deductions: Deduction[]}[]}} Progress
 * @typedef {{key: string, label: string}} Team
 * @typedef {{folder: string, edition: string, version: string, roster: Team[] | null, progress: Progress | null,
 *            taken: string[], sheet: Sheet | null}} News
 */

export const state = {
  edition: '',
  version: '',
  /** @type {Team[]} */ roster: [],
  /** @type {Progress} */ progress: {states: '', rubric: []},
  /** @type {string[]} The teams that other markers have open. */ taken: [],
  team: '',
  /** @type {Work | null} */ work: null,
  /** @type {Item[]} */ items: [],
  /** @type {Remark[]} */ comments: [],
};

export const placeInRoster = () => state.roster.findIndex(team => team.key == state.team);

/** Every deduction with its item and its key. The keys run out after 35. */
export function keyedDeductions() {
  const keys = '123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
  return state.progress.rubric
    .flatMap(item => item.deductions.map(deduction => ({...deduction, item: item.name})))
    .sort((one, other) => one.rank - other.rank)
    .map((deduction, index) => ({...deduction, key: keys.charAt(index)}));
}
