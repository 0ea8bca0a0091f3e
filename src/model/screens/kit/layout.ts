export const SCREEN_WIDTH = 640;
export const SCREEN_HEIGHT = 360;

/** No widget is narrower or lower than this, so that a hand in the air can rest on it. */
export const MIN_TARGET = 26;
export const GAP = 4;

/** `x` and `y` are the top left corner, unlike those of a box in the world. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function box(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
}

/** A box in the middle of the screen's width. */
export function centred(y: number, width: number, height: number): Box {
  return box(Math.round((SCREEN_WIDTH - width) / 2), y, width, height);
}

export function inset({ x, y, width, height }: Box, across: number, down = across): Box {
  return box(x + across, y + down, width - 2 * across, height - 2 * down);
}

export function middle({ x, y, width, height }: Box): Point {
  return { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
}

export function contains({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

/** Cell `index` of a grid that splits `firstRow` into `columns` and grows downwards. */
export function cell(firstRow: Box, columns: number, index: number): Box {
  const pitch = Math.floor((firstRow.width + GAP) / columns);
  const margin = Math.floor((firstRow.width + GAP - pitch * columns) / 2);
  return box(
    firstRow.x + margin + (index % columns) * pitch,
    firstRow.y + Math.floor(index / columns) * (firstRow.height + GAP),
    pitch - GAP,
    firstRow.height,
  );
}

/** Row `index` of a list that starts with `first`. */
export function row(first: Box, index: number): Box {
  return cell(first, 1, index);
}

/** Where things go on a full page: a heading, tabs, the body, and Back beside a hint. */
export const PAGE = {
  tabs: centred(46, 560, MIN_TARGET),
  body: centred(50, 560, 268),
  bodyUnderTabs: centred(76, 560, 242),
  back: box(40, 326, 96, MIN_TARGET),
  hint: box(146, 326, 454, MIN_TARGET),
} as const;

export function intersects(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function encloses(outer: Box, inner: Box): boolean {
  return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
    inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}
