export const MAX_UNDO_STEPS = 200;

/** Whole versions of a work. They share whatever an edit left alone, so each costs little. */
export interface History<Work> {
  readonly past: Work[];
  present: Work;
  /** The next to be redone is last. */
  readonly future: Work[];
}

export function createHistory<Work>(present: Work): History<Work> {
  return { past: [], present, future: [] };
}

/** False, and no step to undo, if the work is as it was. */
export function record<Work>(history: History<Work>, work: Work): boolean {
  if (work === history.present) return false;
  if (history.past.push(history.present) > MAX_UNDO_STEPS) history.past.shift();
  history.present = work;
  history.future.length = 0;
  return true;
}

export function undo<Work>(history: History<Work>): boolean {
  return travel(history, history.past, history.future);
}

export function redo<Work>(history: History<Work>): boolean {
  return travel(history, history.future, history.past);
}

function travel<Work>(history: History<Work>, from: Work[], to: Work[]): boolean {
  const work = from.pop();
  if (work === undefined) return false;
  to.push(history.present);
  history.present = work;
  return true;
}
