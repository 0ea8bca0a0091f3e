import { type Cutout, folded, outlined, typed } from "../kit/cutout.ts";
import { square } from "../kit/reel.ts";
import type { Sheet } from "../kit/sheet.ts";

const RELICS: Readonly<Record<string, Cutout>> = {
  claw: typed(`
    .w...w...w
    w...w...w.
    wB..wB.wB.
    wB..wB.wB.
    yyg.yg.yg.
    yggyggygb.
    .gyyyggb..
    .yggggbb..
    .orroRRR..
    .gbbbbbb..
  `),
  crook: typed(`
    ....yaag..
    ...aL..gb.
    ...yg..aL.
    ...aL..gb.
    ...yg.....
    ...aL.....
    ..yg......
    ..aL......
    .yg.......
    .aL.......
  `),
  sun: folded(`
    ....o
    .o.oo
    ..orr
    .oryy
    orywy
    oryyg
    .orgg
    ..orr
    .o.oo
    ....o
  `),
  twin: folded(`
    M.M..
    MMT..
    MT...
    yg..y
    MT..g
    MT...
    MT...
    MTMMM
    .tttt
    ...yg
  `),
  sandals: typed(`
    .......yg.
    .yg...ylSb
    ylSb..yrRb
    yrRb..rlSR
    rlSR..ylSb
    ylSb..ySsb
    ySsb...gb.
    .gb.......
    o..o..o..o
    .oy.oy.yo.
  `),
  magnet: folded(`
    .y..o
    .y.or
    ..yaL
    y.MMT
    .yygg
    .yMTb
    yyMTb
    .yTtb
    y.gtb
    y..gb
  `),
  hunger: folded(`
    .yk..
    FGGFF
    GGGkG
    Gffff
    GwRwR
    GwuRu
    GRurr
    GwRwR
    .GFFF
    ..sSS
  `),
  mirror: typed(`
    ...yyyg...
    ..ySwSSb..
    .ySwSSlsb.
    .ywSSlSsb.
    .ySSlSssb.
    ..gSsssb..
    ...gbbb...
    ..yyTTgb..
    ....aL....
    ....gb....
  `),
  spark: typed(`
    ....wwwyy.
    ...wwyyo..
    ..wyyyo...
    .wyyyo....
    wyyyyyyyo.
    ...wyyyo..
    ...wyyo...
    ..wyo.....
    ..yo......
    .o........
  `),
  quiver: typed(`
    .....ww.ww
    .....rB.rB
    ....S..S..
    ...yg.S.ww
    ..oryg.SrB
    .orrrgb...
    .TTrRR....
    orTtR.....
    yrRR......
    .gb.......
  `),
  horns: folded(`
    .w...
    .y...
    w..oo
    y.oor
    y.orr
    yg.rR
    .yg..
    ..ygg
    ..yaT
    ..gbb
  `),
  cat: folded(`
    B....
    hp...
    hphhh
    hzzzz
    hMkzz
    hzzzz
    .zzhp
    ..vzz
    .yygg
    ..aTr
  `),
  scroll: typed(`
    yg......yg
    wS......wS
    wSllllllwS
    wSlLlrrlwS
    wSllllllwS
    wSlcclclwS
    wSllllllwS
    wSSSorSSwS
    ls..rR..ls
    gb......gb
  `),
  cobra: folded(`
    ...yy
    .yyky
    yaLyy
    yaLbr
    yMTby
    .yrbb
    ...yg
    ...bb
    .yyyg
    yagLb
  `),
};

export const sheets: Sheet[] = Object.entries(RELICS)
  .map(([name, relic]) => square(`relic_small/${name}`, [outlined(relic)], 12));
