/** Each rule lives where it acts: search for the relic's name. */
export const RELICS = {
  claw: { title: "Claw of Sekhmet", effect: "Everything you hit takes double damage." },
  crook: { title: "Crook of Osiris", effect: "Your punches reach much further." },
  sun: { title: "Fist of Ra", effect: "Every punch looses a bolt of sunlight." },
  twin: { title: "Arms of the Ka", effect: "Punches and throws go both ways at once." },
  sandals: { title: "Sandals of Geb", effect: "Landing a jump shakes the enemies near you." },
  magnet: { title: "Scarab of Khepri", effect: "Coins and gems fly to you, even through walls." },
  hunger: { title: "Hunger of Ammit", effect: "Every fourth enemy you fell heals you." },
  mirror: { title: "Mirror of Isis", effect: "Punch any missile to send it back, harder." },
  spark: { title: "Spark of Set", effect: "Fallen enemies explode. Blasts cannot hurt you." },
  quiver: { title: "Quiver of Neith", effect: "Start each chamber armed. Throws pierce." },
  horns: { title: "Horns of Hathor", effect: "Every coin counts twice toward a new life." },
  cat: { title: "Grace of Bastet", effect: "Start each chamber, and each life, in armour." },
  scroll: { title: "Scroll of Thoth", effect: "Reading a monolith heals and shields you." },
  cobra: { title: "Cobra of Wadjet", effect: "When you are hurt, serpents strike back." },
} as const;

export type RelicName = keyof typeof RELICS;
export const RELIC_NAMES = Object.keys(RELICS) as RelicName[];
