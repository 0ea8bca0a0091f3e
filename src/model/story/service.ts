/** The player's choices about the service that writes stories and paints backdrops. */
export interface StorySettings {
  storyText: boolean;
  storyImages: boolean;
  textModel: string;
  imageModel: string;
}

export const DEFAULT_STORY_SETTINGS: Readonly<StorySettings> = {
  storyText: true,
  storyImages: true,
  textModel: "gpt-6-luna",
  imageModel: "gpt-image-2.6-flare",
};

export const MAX_MODEL_NAME_LENGTH = 80;
/** Wide enough for names such as `llama3.2:3b` and `org/model@q4`. */
export const MODEL_NAME = new RegExp(`^[\\w.:/@+-]{1,${MAX_MODEL_NAME_LENGTH}}$`);

/** What the service is making, or why it did not. */
export interface StoryStatus {
  readonly text: string;
  readonly isBusy: boolean;
}
