import { invalidFields } from '@dawat/domain';

/** What a file leaves open, for the preview to ask. */
export interface Question {
  id: string;
  text: string;
  options: { value: string; label: string }[];
  /** The option in force. `null` if the host must choose. */
  answer: string | null;
}

/** The chosen option, by question. */
export type Answers = Record<string, string>;

/** The option that leaves out whatever was asked about. */
export const NONE = 'none';

/** Collects the questions that reading raises, and hands back what was answered. */
export class Asker {
  constructor(
    private readonly answers: Answers = {},
    readonly questions: Question[] = [],
    private readonly sheet?: string,
  ) {}

  /** For one of several sheets, whose questions carry its name. */
  about(sheet: string): Asker {
    return new Asker(this.answers, this.questions, sheet);
  }

  /** `presumed` is shown as chosen until there is an answer, and is not returned. */
  ask(
    topic: string,
    text: string,
    options: [value: string, label: string][],
    presumed?: string,
  ): string | undefined {
    const id = this.sheet === undefined ? topic : `${this.sheet}!${topic}`;
    const answer = this.answers[id];
    const values = options.map(([value]) => value);
    if (answer !== undefined && !values.includes(answer)) {
      const message = `Answer with one of these: ${values.join(', ')}.`;
      throw invalidFields([{ field: `answers.${id}`, message }]);
    }
    this.questions.push({
      id,
      text: this.sheet === undefined ? text : `${this.sheet}: ${text}`,
      options: options.map(([value, label]) => ({ value, label })),
      answer: answer ?? presumed ?? null,
    });
    return answer;
  }
}
