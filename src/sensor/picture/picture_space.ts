// The picture is the middle of the colour camera's frame at 4:3, which is about as wide as the
// depth camera sees.
import { COLOUR_HEIGHT, COLOUR_WIDTH } from "../../../ffi/kinect/abi.ts";
import { PICTURE_HEIGHT, PICTURE_WIDTH } from "../sensor.ts";

export const PICTURE_PIXELS = PICTURE_WIDTH * PICTURE_HEIGHT;
/** Colour pixels along one side of a picture pixel. */
export const CELL = COLOUR_HEIGHT / PICTURE_HEIGHT;
/** The first colour column in the picture. */
export const CROP_LEFT = (COLOUR_WIDTH - PICTURE_WIDTH * CELL) / 2;

/** From 0 to 1 inside the picture. */
export function pictureX(colourColumn: number): number {
  return (colourColumn - CROP_LEFT) / (PICTURE_WIDTH * CELL);
}

export function pictureY(colourRow: number): number {
  return colourRow / COLOUR_HEIGHT;
}
