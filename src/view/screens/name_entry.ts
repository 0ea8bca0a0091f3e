import { PALETTE } from "../../model/palette.ts";
import { centred, inset } from "../../model/screens/kit/layout.ts";
import type { NameEntryScreen } from "../../model/screens/name_entry.ts";
import type { ScreenView } from "../ui/frame.ts";
import { drawPage, MIDDLE_X, plate } from "../ui/furniture.ts";
import { centre, label, STYLE } from "../ui/text.ts";

const FIELD = centred(72, 476, 46);
const BLINK_TICKS = 30;

export const nameEntryView: ScreenView<NameEntryScreen> = {
  draw(frame, { title, detail, text }) {
    const { canvas, time } = frame;
    drawPage(frame, title);
    label(canvas, detail, centred(46, 600, 20), centre(STYLE.floating));
    plate(canvas, "papyrus", FIELD);
    label(canvas, text, inset(FIELD, 16, 0), { ...centre(STYLE.ink), font: "title" });
    if (Math.floor(time / BLINK_TICKS) % 2 === 1) return;
    const x = MIDDLE_X + Math.ceil(canvas.textWidth(text, "title") / 2) + 2;
    canvas.rect(x, FIELD.y + 11, 2, 24, PALETTE.carnelian);
  },
};
