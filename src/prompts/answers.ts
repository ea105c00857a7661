/** What a language model has answered to one prompt. A structure other than a list of texts is its JSON. */
export type PromptAnswer = string | string[];

/** The key is the prompt's text. */
export type PromptAnswers = Record<string, PromptAnswer>;
