export const STEERINGS = ["turn", "leg", "lean"] as const;
export type Steering = typeof STEERINGS[number];

export const POINTING_HANDS = ["either", "right", "left"] as const;

export interface BodySettings {
  bodySteering: Steering;
  /** A percentage: the higher, the smaller the moves that count. */
  bodySensitivity: number;
  pointingHand: typeof POINTING_HANDS[number];
  /** Jumps by raising both arms, and steers by leaning. */
  seated: boolean;
  wasOfferedTutorial: boolean;
}

export const DEFAULT_BODY_SETTINGS: BodySettings = {
  bodySteering: "turn",
  bodySensitivity: 50,
  pointingHand: "either",
  seated: false,
  wasOfferedTutorial: false,
};

export function steeringInUse({ seated, bodySteering }: BodySettings): Steering {
  return seated ? "lean" : bodySteering;
}
